package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;

/**
 * Maps types to LLVM's. Two differ between registers and memory: a {@code bool} is an {@code i1}
 * that is stored as {@code i8}, and a vector of three is stored as one of four. A {@code bfloat16}
 * is an {@code i16}.
 */
final class TypeLowering {
  private static final int WIDEST_ACCESS = 16;

  private final IrTypes types;
  private final Map<ScalarType, IrType> scalars = new EnumMap<>(ScalarType.class);
  private final Map<RecordType, RecordShape> shapes = new HashMap<>();
  private final Map<RecordType, IrType> records = new HashMap<>();

  TypeLowering(IrTypes types) {
    this.types = types;
  }

  IrType value(Type type) {
    if (type instanceof ScalarType scalar) {
      return scalar(scalar);
    }
    if (type instanceof VectorType vector) {
      return types.vector(scalar(vector.element()), vector.length());
    }
    return type.isVoid() ? types.voidType() : inMemory(type);
  }

  /** The type of an object, whose size in LLVM's eyes is the type's own. */
  IrType inMemory(Type type) {
    if (type instanceof ScalarType scalar) {
      return scalar(scalar == ScalarType.BOOL ? ScalarType.UCHAR : scalar);
    }
    if (type instanceof PointerType pointer) {
      return pointer(pointer.space());
    }
    if (type instanceof VectorType vector) {
      return types.vector(scalar(vector.element()), vector.storedLanes());
    }
    if (type instanceof ArrayType array) {
      return types.array(inMemory(array.element().type()), Math.max(0, array.length()));
    }
    if (type instanceof RecordType record) {
      return record(record);
    }
    if (type instanceof MatrixType matrix) {
      return inMemory(matrix.representation());
    }
    if (type instanceof AtomicType atomic) {
      return scalar(atomic.value());
    }
    if (type.isOpaque()) {
      return pointer(spaceOfHandle(type));
    }
    if (type.isVoid()) {
      return types.i8();
    }
    throw new IllegalArgumentException("no object has the type " + type);
  }

  /**
   * The alignment for a variable's storage. An array gets that of the widest vector that could tile
   * it: programs cast it to one without asking for that, and neighbouring accesses can then merge.
   */
  static int storageAlignment(VariableSymbol variable) {
    Type type = variable.type().type();
    long tile = type instanceof ArrayType ? Long.lowestOneBit(type.size()) : 0;
    return Math.max(variable.alignment(), (int) Math.min(tile, WIDEST_ACCESS));
  }

  IrType pointer(AddressSpace space) {
    return types.pointer(space.number());
  }

  RecordShape shape(RecordType record) {
    RecordShape shape = shapes.get(record);
    if (shape == null) {
      shape = new RecordShape(record, this);
      shapes.put(record, shape);
    }
    return shape;
  }

  private static AddressSpace spaceOfHandle(Type type) {
    if (type instanceof ImageType) {
      return AddressSpace.GLOBAL;
    }
    return type == SpecialType.SAMPLER ? AddressSpace.CONSTANT : AddressSpace.GENERIC;
  }

  private IrType scalar(ScalarType scalar) {
    IrType type = scalars.get(scalar);
    if (type == null) {
      type =
          switch (scalar) {
            case BOOL -> types.i1();
            case HALF -> types.f16();
            case FLOAT -> types.f32();
            case DOUBLE -> types.f64();
            default -> types.integer(scalar.bits());
          };
      scalars.put(scalar, type);
    }
    return type;
  }

  private IrType record(RecordType record) {
    IrType type = records.get(record);
    if (type == null) {
      RecordShape shape = shape(record);
      List<IrType> parts = new ArrayList<>();
      for (RecordShape.Part part : shape.parts()) {
        parts.add(inMemory(part.type()));
      }
      String name = (record.isUnion() ? "union." : "struct.") + record.name();
      type = types.namedStruct(name, parts, shape.isPacked());
      records.put(record, type);
    }
    return type;
  }
}
