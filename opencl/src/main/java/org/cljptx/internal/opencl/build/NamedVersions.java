package org.cljptx.internal.opencl.build;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cljptx.internal.opencl.wire.Values;

/** An array of {@code cl_name_version}, in which a device lists its extensions or its features. */
final class NamedVersions {
  private static final int NAME_BYTES = 64;
  private static final int ENTRY_BYTES = Integer.BYTES + NAME_BYTES;
  private static final int MAJOR_SHIFT = 22;

  private final ByteArrayOutputStream entries = new ByteArrayOutputStream();

  NamedVersions(byte[] entries) {
    this.entries.writeBytes(entries);
  }

  void add(String name, int majorVersion) {
    entries.writeBytes(Values.uint(majorVersion << MAJOR_SHIFT));
    entries.writeBytes(Arrays.copyOf(Values.text(name), NAME_BYTES));
  }

  List<String> names() {
    byte[] bytes = toBytes();
    List<String> names = new ArrayList<>();
    for (int end = ENTRY_BYTES; end <= bytes.length; end += ENTRY_BYTES) {
      names.add(Values.readText(Arrays.copyOfRange(bytes, end - NAME_BYTES, end)));
    }
    return names;
  }

  byte[] toBytes() {
    return entries.toByteArray();
  }
}
