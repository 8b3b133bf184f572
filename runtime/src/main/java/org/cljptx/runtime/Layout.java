package org.cljptx.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.cljptx.internal.program.TypeNames;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;
import org.cljptx.program.StructType;

/**
 * How the elements of a Java array lie in a device's memory. The constants serve scalars of either
 * sign, and vectors lane by lane. Each record of a generated class has its own {@code LAYOUT}.
 *
 * @param <A> the type of the array, such as {@code float[]}
 */
public abstract sealed class Layout<A> {
  /** {@code char} and {@code uchar}, or the bytes of any type. */
  public static final Layout<byte[]> BYTE =
      new Scalars<>(ScalarType.CHAR, byte[]::new, ByteBuffer::wrap);

  /** {@code short} and {@code ushort}, or the bits of {@code half} and {@code bfloat16}. */
  public static final Layout<short[]> SHORT =
      new Scalars<>(ScalarType.SHORT, short[]::new, ShortBuffer::wrap);

  /** {@code int} and {@code uint}. */
  public static final Layout<int[]> INT =
      new Scalars<>(ScalarType.INT, int[]::new, IntBuffer::wrap);

  /** {@code long} and {@code ulong}. */
  public static final Layout<long[]> LONG =
      new Scalars<>(ScalarType.LONG, long[]::new, LongBuffer::wrap);

  /** {@code float}. */
  public static final Layout<float[]> FLOAT =
      new Scalars<>(ScalarType.FLOAT, float[]::new, FloatBuffer::wrap);

  /** {@code double}. */
  public static final Layout<double[]> DOUBLE =
      new Scalars<>(ScalarType.DOUBLE, double[]::new, DoubleBuffer::wrap);

  /** Makes a value of the little-endian bytes at an offset. */
  public interface Reader<T> {
    /** Leaves the position alone. */
    T read(ByteBuffer bytes, int offset);
  }

  /** Stores a value in little-endian bytes at an offset. */
  public interface Writer<T> {
    /** Leaves the position alone. */
    void write(T value, ByteBuffer bytes, int offset);
  }

  final ElementType element;

  private Layout(ElementType element) {
    this.element = element;
  }

  /**
   * The layout of a struct, or of a vector as a whole.
   *
   * @param name its name in the description of a kernel
   * @param size its bytes, padding included
   */
  public static <T> Layout<T[]> of(
      String name, int size, IntFunction<T[]> newArray, Reader<T> reader, Writer<T> writer) {
    if (size <= 0) {
      throw new IllegalArgumentException("an element needs a positive size, not " + size);
    }
    ElementType element =
        TypeNames.parse(name)
            .filter(vector -> vector.size() == size)
            .orElse(ElementType.of(new StructType(name, List.of()), size));
    return new Structs<>(element, newArray, reader, writer);
  }

  /** The bytes of one element. */
  public final int size() {
    return (int) element.size();
  }

  /** Room for {@code count} elements, as the argument of a {@code __local} pointer. */
  public final LocalMemory local(int count) {
    return new LocalMemory(Math.multiplyExact(count, size()));
  }

  /** The bytes of all elements, in little-endian order. */
  public final ByteBuffer encode(A values) {
    ByteBuffer bytes = allocate(length(values));
    write(values, bytes, 0, length(values));
    return bytes;
  }

  /** Makes an array of the {@code count} elements at a byte offset. */
  public abstract A read(ByteBuffer bytes, int offset, int count);

  /**
   * Stores an array at a byte offset.
   *
   * @throws IllegalArgumentException unless it has {@code count} elements
   */
  public final void write(A values, ByteBuffer bytes, int offset, int count) {
    if (length(values) != count) {
      throw new IllegalArgumentException(
          "expected an array of " + count + " elements, not " + length(values));
    }
    store(values, window(bytes, offset, count));
  }

  abstract int length(A values);

  abstract void store(A values, ByteBuffer window);

  /** The elements as a queue takes them. */
  abstract java.nio.Buffer toHostData(A values);

  /** Makes an array of what {@code fill} puts into host data. */
  abstract A fromHostData(int count, Consumer<java.nio.Buffer> fill);

  final ByteBuffer allocate(int count) {
    if (count > Integer.MAX_VALUE / size()) {
      throw new IllegalArgumentException(count + " elements take 2 GiB or more");
    }
    return ByteBuffer.allocate(count * size()).order(ByteOrder.LITTLE_ENDIAN);
  }

  final ByteBuffer window(ByteBuffer bytes, int offset, int count) {
    return bytes.slice(offset, Math.multiplyExact(count, size())).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static final class Scalars<A> extends Layout<A> {
    private final IntFunction<A> newArray;
    private final Function<A, java.nio.Buffer> wrap;

    Scalars(ScalarType type, IntFunction<A> newArray, Function<A, java.nio.Buffer> wrap) {
      super(ElementType.of(type, 1));
      this.newArray = newArray;
      this.wrap = wrap;
    }

    @Override
    public A read(ByteBuffer bytes, int offset, int count) {
      ByteBuffer window = window(bytes, offset, count);
      return fromHostData(count, array -> new HostData(array).copyFrom(0, window));
    }

    @Override
    int length(A values) {
      return wrap.apply(values).capacity();
    }

    @Override
    void store(A values, ByteBuffer window) {
      new HostData(wrap.apply(values)).copyTo(0, window);
    }

    @Override
    java.nio.Buffer toHostData(A values) {
      return wrap.apply(values);
    }

    @Override
    A fromHostData(int count, Consumer<java.nio.Buffer> fill) {
      A values = newArray.apply(count);
      fill.accept(wrap.apply(values));
      return values;
    }
  }

  private static final class Structs<T> extends Layout<T[]> {
    private final IntFunction<T[]> newArray;
    private final Reader<T> reader;
    private final Writer<T> writer;

    Structs(ElementType element, IntFunction<T[]> newArray, Reader<T> reader, Writer<T> writer) {
      super(element);
      this.newArray = newArray;
      this.reader = reader;
      this.writer = writer;
    }

    @Override
    public T[] read(ByteBuffer bytes, int offset, int count) {
      ByteBuffer window = window(bytes, offset, count);
      T[] values = newArray.apply(count);
      for (int i = 0; i < count; i++) {
        values[i] = reader.read(window, i * size());
      }
      return values;
    }

    @Override
    int length(T[] values) {
      return values.length;
    }

    @Override
    void store(T[] values, ByteBuffer window) {
      for (int i = 0; i < values.length; i++) {
        writer.write(values[i], window, i * size());
      }
    }

    @Override
    java.nio.Buffer toHostData(T[] values) {
      return encode(values);
    }

    @Override
    T[] fromHostData(int count, Consumer<java.nio.Buffer> fill) {
      ByteBuffer bytes = allocate(count);
      fill.accept(bytes);
      return read(bytes, 0, count);
    }
  }
}
