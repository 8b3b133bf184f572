package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;

/**
 * The bytes of an object as an LLVM constant. That has the object's own type where it can. A large
 * object is a string of bytes, which LLVM takes in one call, and one that holds addresses is a
 * packed struct of such strings and pointers, as a union may have no type that fits them.
 */
final class StaticImage {
  private static final long LARGEST_TYPED_SIZE = 16 << 10;

  private final Type type;
  private final StaticData data;
  private final TypeLowering types;
  private final NullPointers nulls;
  private final Constants constants;

  /** By offset, the pointers that the bytes cannot express. */
  private final NavigableMap<Long, Type> pointers = new TreeMap<>();

  StaticImage(
      Type type, StaticData data, TypeLowering types, NullPointers nulls, Constants constants) {
    this.type = type;
    this.data = data;
    this.types = types;
    this.nulls = nulls;
    this.constants = constants;
    findNonZeroNulls(type, 0);
    for (Map.Entry<Long, StaticData.Address> address : data.addresses().entrySet()) {
      pointers.put(address.getKey(), address.getValue().storedAs());
    }
  }

  IrType type() {
    if (isTyped()) {
      return types.inMemory(type);
    }
    List<IrType> fields = new ArrayList<>();
    for (RecordShape.Part part : flatParts()) {
      fields.add(types.inMemory(part.type()));
    }
    IrType first = fields.get(0);
    return fields.size() == 1 ? first : first.context().types().struct(fields, true);
  }

  Value value(Function<StaticData.Address, Value> resolver) {
    if (isTyped()) {
      return constant(type, 0);
    }
    List<Value> fields = new ArrayList<>();
    for (RecordShape.Part part : flatParts()) {
      if (pointers.containsKey(part.offset())) {
        StaticData.Address address = data.addresses().get(part.offset());
        fields.add(address == null ? nulls.of(part.type()) : resolver.apply(address));
      } else {
        fields.add(constant(part.type(), part.offset()));
      }
    }
    return fields.size() == 1 ? fields.get(0) : constants.struct(fields, true);
  }

  private boolean isTyped() {
    return pointers.isEmpty() && (type.size() <= LARGEST_TYPED_SIZE || data.isZero(0, type.size()));
  }

  private void findNonZeroNulls(Type part, long offset) {
    if (!nulls.occursIn(part)) {
      return;
    }
    if (part instanceof ArrayType array) {
      Type element = array.element().type();
      for (long i = 0; i < array.length(); i++) {
        findNonZeroNulls(element, offset + i * element.size());
      }
    } else if (part instanceof RecordType record) {
      for (Field field : record.fields()) {
        findNonZeroNulls(field.type().type(), offset + field.offset());
      }
    } else if (data.isZero(offset, part.size())) {
      pointers.put(offset, part);
    }
  }

  private List<RecordShape.Part> flatParts() {
    List<RecordShape.Part> parts = new ArrayList<>();
    long end = 0;
    for (Map.Entry<Long, Type> pointer : pointers.entrySet()) {
      addBytes(parts, end, pointer.getKey());
      parts.add(new RecordShape.Part(pointer.getValue(), pointer.getKey()));
      end = pointer.getKey() + PointerType.SIZE;
    }
    addBytes(parts, end, type.size());
    return parts;
  }

  private static void addBytes(List<RecordShape.Part> parts, long begin, long end) {
    if (begin < end) {
      parts.add(RecordShape.Part.bytes(begin, end));
    }
  }

  private Value constant(Type part, long offset) {
    if (part instanceof ScalarType scalar) {
      return scalar(scalar, offset);
    }
    if (part instanceof MatrixType matrix) {
      return constant(matrix.representation(), offset);
    }
    if (part instanceof AtomicType atomic) {
      return scalar(atomic.value(), offset);
    }
    IrType lowered = types.inMemory(part);
    if (data.isZero(offset, part.size())) {
      return constants.zero(lowered);
    }
    if (part instanceof VectorType vector) {
      return constants.vector(sequence(vector.element(), vector.storedLanes(), offset));
    }
    if (part instanceof ArrayType array) {
      return lowered.element().isInteger(Byte.SIZE)
          ? bytes(offset, Math.toIntExact(array.length()))
          : constants.array(
              lowered.element(), sequence(array.element().type(), array.length(), offset));
    }
    if (part instanceof RecordType record) {
      List<Value> fields = new ArrayList<>();
      for (RecordShape.Part field : types.shape(record).parts()) {
        fields.add(constant(field.type(), offset + field.offset()));
      }
      return constants.struct(lowered, fields);
    }
    return constants.intToPointer(scalar(ScalarType.ULONG, offset), lowered);
  }

  private Value scalar(ScalarType scalar, long offset) {
    IrType integer = types.value(ScalarType.integer(scalar.size(), false));
    Value bits = constants.integer(integer, data.readUnsigned(offset, (int) scalar.size()));
    return scalar.isFloating() ? constants.bitCast(bits, types.value(scalar)) : bits;
  }

  private List<Value> sequence(Type element, long count, long offset) {
    List<Value> elements = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      elements.add(constant(element, offset + i * element.size()));
    }
    return elements;
  }

  private Value bytes(long offset, int count) {
    byte[] bytes = new byte[count];
    for (int i = 0; i < count; i++) {
      bytes[i] = (byte) data.read(offset + i, 1);
    }
    return constants.bytes(bytes);
  }
}
