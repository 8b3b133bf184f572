package org.cljptx.internal.frontend.sema;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Moves constants into and out of the bytes of an object. */
final class ConstantMemory {
  private ConstantMemory() {}

  /** Returns false for a pointer whose value is not fixed before the kernel runs. */
  static boolean write(StaticData data, long offset, Constant value, Type type) {
    if (value instanceof Constant.Int integer) {
      data.write(offset, (int) type.size(), integer.value());
    } else if (value instanceof Constant.FloatingPoint number) {
      data.write(offset, (int) type.size(), FloatFormats.toBits(number.value(), (ScalarType) type));
    } else if (value instanceof Constant.Lanes vector) {
      ScalarType element = ((VectorType) type).element();
      for (int i = 0; i < vector.lanes().size(); i++) {
        write(data, offset + i * element.size(), vector.lanes().get(i), element);
      }
    } else if (value instanceof Constant.Aggregate aggregate) {
      copy(aggregate, data, offset, type.size());
    } else if (value instanceof Constant.Address address) {
      return writeAddress(data, offset, address, (PointerType) type, type);
    } else if (value instanceof Constant.AddressBits bits) {
      return writeAddress(data, offset, bits.address(), bits.type(), type);
    }
    return true;
  }

  private static boolean writeAddress(
      StaticData data, long offset, Constant.Address address, PointerType type, Type storedAs) {
    VariableSymbol base = address.base();
    if (base == null) {
      data.write(offset, PointerType.SIZE, address.offset());
    } else if (base.isAutomatic() || base.type().space() == AddressSpace.LOCAL) {
      return false;
    } else {
      data.write(offset, new StaticData.Address(base, address.offset(), type, storedAs));
    }
    return true;
  }

  private static void copy(Constant.Aggregate source, StaticData target, long offset, long size) {
    long from = source.offset();
    for (long i = 0; i < size; i++) {
      target.write(offset + i, 1, source.data().read(from + i, 1));
    }
    for (var entry : source.data().addresses().subMap(from, from + size).entrySet()) {
      target.write(offset + entry.getKey() - from, entry.getValue());
    }
  }

  /** Null where the bytes hold no such constant, as when a part of a pointer is read. */
  static @Nullable Constant read(StaticData data, long offset, Type type) {
    if (type.isAggregate()) {
      return new Constant.Aggregate(data, offset);
    }
    StaticData.Address address = data.addresses().get(offset);
    if (address != null && address.type().equals(type)) {
      return new Constant.Address(address.target(), address.addend());
    }
    if (address != null && AddressIntegers.fit(type)) {
      var pointer = new Constant.Address(address.target(), address.addend());
      return new Constant.AddressBits(pointer, address.type());
    }
    if (!data.addresses().subMap(offset - PointerType.SIZE + 1, offset + type.size()).isEmpty()) {
      return null;
    }
    if (type instanceof ScalarType scalar) {
      return readScalar(data, offset, scalar);
    }
    if (type instanceof VectorType vector) {
      List<Constant> lanes = new ArrayList<>();
      for (int i = 0; i < vector.length(); i++) {
        lanes.add(readScalar(data, offset + i * vector.element().size(), vector.element()));
      }
      return new Constant.Lanes(lanes);
    }
    return type instanceof PointerType
        ? new Constant.Address(null, data.read(offset, PointerType.SIZE))
        : null;
  }

  private static Constant readScalar(StaticData data, long offset, ScalarType type) {
    int size = (int) type.size();
    return type.isFloating()
        ? new Constant.FloatingPoint(FloatFormats.fromBits(data.read(offset, size), type))
        : new Constant.Int(type.wrap(data.readUnsigned(offset, size)));
  }
}
