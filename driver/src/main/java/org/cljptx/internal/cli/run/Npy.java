package org.cljptx.internal.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.runtime.Scalars;
import org.cljptx.program.ScalarType;

/**
 * An array in NumPy's {@code .npy} format: a magic string, a version, the length of a header, the
 * header (a Python dictionary), and the elements.
 *
 * @param type NumPy's kind and size without the byte order, such as {@code f4}; for a structured
 *     array, the list of its {@linkplain RecordFields fields}
 * @param data little-endian and in C order
 */
public record Npy(String type, List<Long> shape, ByteBuffer data) {
  static final String MAGIC = "\u0093NUMPY";

  private static final int VERSION_BYTES = 2;
  private static final int HEADER_ALIGNMENT = 64;
  private static final int MAX_DIMENSIONS = 64;
  private static final Pattern NUMERIC = Pattern.compile("([<>|=]?)(b1|[iu][1248]|f[248]|c8|c16)");

  public static Npy read(byte[] file) throws Unreadable {
    ByteBuffer input = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    String header = header(input);
    ByteBuffer data = input.slice().order(ByteOrder.LITTLE_ENDIAN);
    List<Long> shape = shape(entry(header, "shape", "\\(([^()]*)\\)"));
    if (entry(header, "fortran_order", "(True|False)").equals("True")
        && shape.stream().filter(length -> length > 1).count() > 1) {
      throw new Unreadable("it is in Fortran order; save numpy.ascontiguousarray of it");
    }
    long count = 1;
    for (long length : shape) {
      count = Math.min(count * Math.min(length, Integer.MAX_VALUE), Integer.MAX_VALUE);
    }
    if (count == 0) {
      throw new Unreadable("it has no elements");
    }
    String description = entry(header, "descr", "(\\[.*\\]|'[^']*'|\"[^\"]*\")");
    return description.startsWith("[")
        ? records(description, shape, count, data)
        : numbers(description.substring(1, description.length() - 1), shape, count, data);
  }

  /** NumPy has no {@code bfloat16}, so a file holds its bits. */
  static String typeOf(ScalarType type) {
    if (type == ScalarType.BFLOAT16) {
      return typeOf(ScalarType.USHORT);
    }
    return (Scalars.isFloating(type) ? "f" : Scalars.isUnsigned(type) ? "u" : "i") + type.size();
  }

  static int sizeOf(String type) {
    return Integer.parseInt(type.substring(1));
  }

  /** The name in Python, such as {@code float32}. */
  static String nameOf(String type) {
    int bits = sizeOf(type) * Byte.SIZE;
    return switch (type.charAt(0)) {
      case 'f' -> "float" + bits;
      case 'i' -> "int" + bits;
      case 'u' -> "uint" + bits;
      case 'c' -> "complex" + bits;
      default -> "bool";
    };
  }

  /** Whether two types differ in no more than their sign. */
  static boolean storeAlike(String one, String other) {
    return one.replace('u', 'i').equals(other.replace('u', 'i'));
  }

  boolean hasRecords() {
    return type.startsWith("[");
  }

  long count() {
    return shape.stream().reduce(1L, (a, b) -> a * b);
  }

  private static String header(ByteBuffer input) throws Unreadable {
    if (!text(input, Math.min(MAGIC.length(), input.remaining()), ISO_8859_1).equals(MAGIC)) {
      throw new Unreadable("it is not a NumPy file");
    }
    requireHeaderBytes(input, VERSION_BYTES + Integer.BYTES);
    int version = Byte.toUnsignedInt(input.get());
    if (version < 1 || version > 3 || input.get() != 0) {
      throw new Unreadable("its format version is unknown");
    }
    long length =
        version == 1
            ? Short.toUnsignedInt(input.getShort())
            : Integer.toUnsignedLong(input.getInt());
    requireHeaderBytes(input, length);
    return text(input, (int) length, version == 3 ? UTF_8 : ISO_8859_1);
  }

  private static void requireHeaderBytes(ByteBuffer input, long bytes) throws Unreadable {
    if (bytes > input.remaining()) {
      throw new Unreadable("it ends inside its header");
    }
  }

  private static String text(ByteBuffer input, int length, Charset charset) {
    byte[] bytes = new byte[length];
    input.get(bytes);
    return new String(bytes, charset);
  }

  private static String entry(String header, String key, String value) throws Unreadable {
    Matcher name = Pattern.compile("['\"]" + key + "['\"]\\s*+:\\s*+").matcher(header);
    Matcher match = Pattern.compile(value).matcher(header);
    if (!name.find() || !match.region(name.end(), header.length()).lookingAt()) {
      throw new Unreadable("its header has no valid '" + key + "'");
    }
    return match.group(1);
  }

  static List<Long> shape(String tuple) throws Unreadable {
    List<Long> shape = new ArrayList<>();
    String lengths = tuple.strip();
    lengths = lengths.endsWith(",") ? lengths.substring(0, lengths.length() - 1) : lengths;
    for (String word : lengths.isEmpty() ? new String[0] : lengths.split(",", MAX_DIMENSIONS)) {
      if (!word.strip().matches("[0-9]{1,18}L?")) {
        throw new Unreadable("its header has no valid 'shape'");
      }
      shape.add(Long.parseLong(word.strip().replace("L", "")));
    }
    return shape;
  }

  private static Npy records(String fields, List<Long> shape, long count, ByteBuffer data)
      throws Unreadable {
    if (fields.contains("'>") || fields.contains("'|O")) {
      throw new Unreadable("its records hold big-endian numbers or Python objects");
    }
    if (data.capacity() == 0 || data.capacity() % count != 0) {
      throw new Unreadable("its data does not match its shape");
    }
    return new Npy(fields, shape, data);
  }

  private static Npy numbers(String description, List<Long> shape, long count, ByteBuffer data)
      throws Unreadable {
    Matcher match = NUMERIC.matcher(description);
    if (!match.matches()) {
      throw new Unreadable("its elements are not numbers of a type that OpenCL C has");
    }
    String type = match.group(2);
    int size = sizeOf(type);
    if (data.capacity() != count * size) {
      throw new Unreadable("its " + data.capacity() + " bytes of data do not match its shape");
    }
    if (match.group(1).equals(">")) {
      reverseEach(data, type.startsWith("c") ? size / 2 : size);
    }
    return new Npy(type, shape, data);
  }

  private static void reverseEach(ByteBuffer data, int size) {
    for (int start = 0; start < data.capacity(); start += size) {
      for (int low = start, high = start + size - 1; low < high; low++, high--) {
        byte first = data.get(low);
        data.put(low, data.get(high)).put(high, first);
      }
    }
  }

  /** A type of numbers as a header spells it. */
  static String quoted(String type) {
    return "'" + (sizeOf(type) == 1 ? "|" : "<") + type + "'";
  }

  static String tuple(List<Long> shape) {
    return shape.stream()
        .map(String::valueOf)
        .collect(joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
  }

  /** The file, in version 1.0 of the format unless the names of fields need 3.0. */
  byte[] toBytes() {
    String descr = hasRecords() ? type : quoted(type);
    byte[] header =
        ("{'descr': " + descr + ", 'fortran_order': False, 'shape': " + tuple(shape) + ", }")
            .getBytes(UTF_8);
    boolean isPlain = header.length <= Short.MAX_VALUE && type.matches("\\p{ASCII}*");
    int prefix = MAGIC.length() + VERSION_BYTES + (isPlain ? Short.BYTES : Integer.BYTES);
    String padding = " ".repeat(-(prefix + header.length + 1) & (HEADER_ALIGNMENT - 1)) + "\n";
    int length = header.length + padding.length();
    return ByteBuffer.allocate(prefix + length + data.capacity())
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((MAGIC + (isPlain ? "\1\0" : "\3\0")).getBytes(ISO_8859_1))
        .putInt(length)
        .position(prefix)
        .put(header)
        .put(padding.getBytes(UTF_8))
        .put(data.duplicate().clear())
        .array();
  }
}
