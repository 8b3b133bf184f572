package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.cljptx.internal.cpu.lower.PrintedValue;
import org.cljptx.internal.cpu.printf.Printf;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Scalars;
import org.cljptx.program.ScalarType;
import org.jspecify.annotations.Nullable;

/** Reads the arguments that a running printf call has packed. */
final class PrintArguments implements Printf.Arguments {
  private final Iterator<PrintedValue> values;
  private final long address;
  private final LongFunction<byte @Nullable []> strings;

  PrintArguments(List<PrintedValue> values, long address, LongFunction<byte @Nullable []> strings) {
    this.values = values.iterator();
    this.address = address;
    this.strings = strings;
  }

  @Override
  public List<Number> next() {
    if (!values.hasNext()) {
      throw new Printf.BadCall("the format needs more arguments");
    }
    PrintedValue value = values.next();
    ByteBuffer bytes =
        RawPointer.view(address + value.offset(), value.elementBytes() * value.elements());
    return IntStream.range(0, value.elements()).mapToObj(i -> element(value, bytes)).toList();
  }

  @Override
  public byte[] string(long pointer) {
    byte[] string = strings.apply(pointer);
    if (string == null) {
      throw new Printf.BadCall("a string runs out of bounds");
    }
    return string;
  }

  private static Number element(PrintedValue value, ByteBuffer bytes) {
    if (value.floating()) {
      return Scalars.getFloatingPoint(
          bytes,
          switch (value.elementBytes()) {
            case Short.BYTES -> ScalarType.HALF;
            case Float.BYTES -> ScalarType.FLOAT;
            default -> ScalarType.DOUBLE;
          });
    }
    // No conversion prints more than the low 64 bits.
    return Scalars.getBits(bytes, Math.min(value.elementBytes(), Long.BYTES));
  }
}
