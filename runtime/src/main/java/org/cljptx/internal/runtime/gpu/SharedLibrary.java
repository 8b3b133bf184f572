package org.cljptx.internal.runtime.gpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The bytes of a little-endian 64-bit ELF library, whose demands on other libraries can be cut. */
final class SharedLibrary {
  // Offsets in the file's header.
  private static final int SECTIONS = 0x28;
  private static final int SECTION_COUNT = 0x3c;

  // A section's header.
  private static final int SECTION_BYTES = 64;
  private static final int SECTION_TYPE = 4;
  private static final int SECTION_OFFSET = 24;
  private static final int SECTION_SIZE = 32;
  private static final int SECTION_LINK = 40;

  private static final int SHT_DYNAMIC = 6;
  private static final int SHT_DYNSYM = 11;
  private static final int SHT_GNU_VERNEED = 0x6ffffffe;
  private static final int DT_NEEDED = 1;
  private static final int DYNAMIC_ENTRY_BYTES = 16;
  private static final int SYMBOL_BYTES = 24;

  // A record of the versions that are needed from one library.
  private static final int NEED_FILE = 4;
  private static final int NEED_NEXT = 12;

  private final ByteBuffer file;
  private final int names;

  /** Edits {@code bytes} in place. */
  SharedLibrary(byte[] bytes) {
    file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    names = start(header(file.getInt(section(SHT_DYNAMIC) + SECTION_LINK)));
  }

  /**
   * Lets it load without a library, which must not be the first that it names. Functions are bound
   * at their first call, so it works as long as none of that library's is called.
   */
  void dropDependency(String library) {
    int dynamic = section(SHT_DYNAMIC);
    for (int entry = start(dynamic); entry < end(dynamic); entry += DYNAMIC_ENTRY_BYTES) {
      if (file.getLong(entry) == DT_NEEDED && isNamed(entry + Long.BYTES, library)) {
        file.put(entry, file, entry - DYNAMIC_ENTRY_BYTES, DYNAMIC_ENTRY_BYTES);
      }
    }
    int need = start(section(SHT_GNU_VERNEED));
    for (int step; (step = file.getInt(need + NEED_NEXT)) != 0; need += step) {
      if (isNamed(need + step + NEED_FILE, library)) {
        int further = file.getInt(need + step + NEED_NEXT);
        file.putInt(need + NEED_NEXT, further == 0 ? 0 : step + further);
        return;
      }
    }
  }

  /** Makes it call {@code function} where it calls the one whose name has that suffix too. */
  void dropSuffix(String function, String suffix) {
    int symbols = section(SHT_DYNSYM);
    String name = function + suffix;
    for (int symbol = start(symbols); symbol < end(symbols); symbol += SYMBOL_BYTES) {
      if (isNamed(symbol, name)) {
        file.put(names + file.getInt(symbol) + function.length(), (byte) 0);
        return;
      }
    }
  }

  /** Whether the word at {@code position} leads to this name. */
  private boolean isNamed(int position, String name) {
    int text = names + file.getInt(position);
    for (int i = 0; i < name.length(); i++) {
      if (file.get(text + i) != name.charAt(i)) {
        return false;
      }
    }
    return file.get(text + name.length()) == 0;
  }

  private int section(int type) {
    for (int index = 0; index < file.getShort(SECTION_COUNT); index++) {
      if (file.getInt(header(index) + SECTION_TYPE) == type) {
        return header(index);
      }
    }
    throw new IllegalStateException("the library has no section of type " + type);
  }

  private int header(int index) {
    return (int) file.getLong(SECTIONS) + index * SECTION_BYTES;
  }

  private int start(int header) {
    return (int) file.getLong(header + SECTION_OFFSET);
  }

  private int end(int header) {
    return start(header) + (int) file.getLong(header + SECTION_SIZE);
  }
}
