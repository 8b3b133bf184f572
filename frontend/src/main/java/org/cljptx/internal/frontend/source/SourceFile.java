package org.cljptx.internal.frontend.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The text of one file, with every kind of line end turned into a line feed. */
public final class SourceFile {
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char DOS_END_OF_FILE = 0x1A;

  private final String name;
  private final String text;
  private int @Nullable [] lineStarts;

  private SourceFile(String name, String text) {
    this.name = name;
    this.text = text;
  }

  /** Returns a file with the given text. Its name is also the path that includes start from. */
  public static SourceFile of(String name, String text) {
    int begin = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    int end = text.length();
    while (end > begin && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == DOS_END_OF_FILE)) {
      end--;
    }
    return new SourceFile(
        name, text.substring(begin, end).replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** Reads UTF-8, or UTF-16 after a byte-order mark. A malformed byte becomes U+FFFD. */
  public static SourceFile decode(String name, byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    Charset charset =
        mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    return of(name, new String(bytes, charset));
  }

  /**
   * Reads up to the limit of a file. A device or a pipe has no size to ask for, and may never end.
   */
  public static byte[] readBytes(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw new IOException("it is larger than " + (Limits.FILE_BYTES >> 20) + " MiB");
    }
    return bytes;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** Returns the line, counted from 1, that holds an offset. */
  public int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Returns the offset of a line's first character. */
  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** Returns the offset just after a line's last character, not counting the line feed. */
  public int lineEnd(int line) {
    return line < lineStarts().length ? lineStarts()[line] - 1 : text.length();
  }

  private int[] lineStarts() {
    if (lineStarts == null) {
      int[] starts = new int[64];
      int count = 1;
      for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count++] = end + 1;
      }
      lineStarts = Arrays.copyOf(starts, count);
    }
    return lineStarts;
  }
}
