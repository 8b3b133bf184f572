package org.cljptx.internal.cli.run;

import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.cljptx.internal.cli.CommandFailure;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;
import org.cljptx.runtime.ImageFormat;

/**
 * How the elements of a buffer lie in memory. Structs and {@code void} count as bytes, but for
 * printing.
 *
 * @param lanes the scalars in an element
 * @param size the bytes of an element, which for a 3-vector include a lane of padding
 * @param isOpaque whether the kernel's type is neither a scalar nor a vector
 * @param type the element as a whole
 */
public record Elements(ScalarType scalar, int lanes, int size, boolean isOpaque, ElementType type) {
  static final int MAX_HOST_BYTES = Integer.MAX_VALUE - (1 << 16);
  private static final int PRINT_CHUNK = 1 << 16;

  static Elements of(ElementType type) {
    int size = (int) Math.max(type.size(), 1);
    return type.scalar()
        .map(scalar -> new Elements(scalar, type.width(), size, false, type))
        .orElseGet(() -> new Elements(ScalarType.UCHAR, size, size, true, type));
  }

  static Elements of(ImageFormat format) {
    return of(
        new ElementType(
            Optional.of(format.type().scalar()), format.order().channels(), format.pixelSize()));
  }

  /** Little-endian host memory for the contents of a buffer. */
  static ByteBuffer allocate(long bytes) {
    if (bytes > MAX_HOST_BYTES) {
      throw new CommandFailure(
          "a buffer of 2 GiB or more can only start as zeros, and cannot be printed or saved");
    }
    return ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The place of the {@code index}th scalar. */
  int offset(int index) {
    return index / lanes * size + index % lanes * scalar.size();
  }

  int scalars(ByteBuffer contents) {
    return contents.capacity() / size * lanes;
  }

  /** Whether any file has a meaning as it is: for {@code char}, its vectors and {@code void}. */
  boolean takesAnyBytes() {
    return isOpaque ? size == 1 : scalar.size() == 1;
  }

  /** Whether an element is a struct whose members are known. */
  boolean hasMembers() {
    return type.struct().isPresent() && type.size() > 0;
  }

  /** Between the scalars alone and whole elements. */
  Packing packing() {
    return Packing.prefix(lanes * scalar.size(), size);
  }

  /** Prints every scalar or struct on one line, unless the stream fails. */
  public void print(ByteBuffer contents, PrintStream out) {
    ByteBuffer source = contents.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    StringBuilder text = new StringBuilder();
    var structs = new StructPrinter(source, text);
    int count = hasMembers() ? contents.capacity() / size : scalars(contents);
    for (int i = 0; i < count; i++) {
      text.append(i == 0 ? "" : " ");
      if (hasMembers()) {
        structs.print(type, i * size);
      } else {
        text.append(Numbers.format(scalar, source.position(offset(i))));
      }
      if (text.length() > PRINT_CHUNK) {
        out.print(text);
        text.setLength(0);
        if (out.checkError()) {
          return;
        }
      }
    }
    out.println(text);
  }
}
