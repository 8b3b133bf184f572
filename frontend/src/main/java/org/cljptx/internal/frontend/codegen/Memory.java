package org.cljptx.internal.frontend.codegen;

import java.util.List;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;

/** Loads, stores and copies, converting between the forms that values have in and out of memory. */
final class Memory {
  private final ModuleContext module;
  private final IrBuilder builder;
  private final Constants constants;
  private final Vectors vectors;

  Memory(ModuleContext module, Vectors vectors) {
    this.module = module;
    this.builder = module.builder;
    this.constants = module.constants;
    this.vectors = vectors;
  }

  Value load(Type type, Address address) {
    IrType stored = module.types.inMemory(type);
    Instruction load = builder.load(stored, address.pointer(), address.alignment());
    describe(load, type, address);
    if (type == ScalarType.BOOL) {
      return builder.compare(IntPredicate.NE, load, constants.zero(stored));
    }
    return vectors.withoutPadding(load, type);
  }

  void store(Value value, Type type, Address address) {
    Value stored =
        type == ScalarType.BOOL
            ? builder.resizeInteger(value, module.types.inMemory(type), false)
            : vectors.withAnyPadding(value, type);
    describe(builder.store(stored, address.pointer(), address.alignment()), type, address);
  }

  /** Copies between objects that are the same or do not overlap. */
  Instruction copy(Address target, Address source, long size) {
    Instruction copy =
        builder.memcpy(
            target.pointer(),
            target.alignment(),
            source.pointer(),
            source.alignment(),
            constants.i64(size));
    setVolatile(copy, target.isVolatile() || source.isVolatile());
    return copy;
  }

  void zero(Address target, long size) {
    Value zero = constants.zero(module.types.value(ScalarType.UCHAR));
    Instruction fill =
        builder.memset(target.pointer(), target.alignment(), zero, constants.i64(size));
    setVolatile(fill, target.isVolatile());
  }

  /** Marks a variable as holding no value. */
  void unset(Address variable, Type type, String name) {
    if (type.isAggregate()) {
      Value unset = module.marks.unset(module.types.value(ScalarType.UCHAR), name);
      builder.memset(variable.pointer(), variable.alignment(), unset, constants.i64(type.size()));
    } else {
      Value unset = module.marks.unset(module.types.inMemory(type), name);
      builder.store(unset, variable.pointer(), variable.alignment());
    }
  }

  Address offset(Address base, long bytes) {
    Value pointer = base.pointer();
    // A constant may be null, from which no offset is in bounds.
    return base.part(
        pointer.isConstant() ? constants.offset(pointer, bytes) : builder.offset(pointer, bytes),
        bytes);
  }

  /** The element at a 64-bit index, in an array or a vector. */
  Address element(Address base, Type element, Value index) {
    Value pointer =
        builder.elementAddress(
            module.types.inMemory(element), base.pointer(), List.of(index), true);
    return base.part(pointer, element.size() * index.asInteger().orElse(1));
  }

  private void describe(Instruction access, Type type, Address address) {
    if (address.isVolatile()) {
      access.setVolatile(true);
    } else if (address.space() == AddressSpace.CONSTANT) {
      access.setMetadata("invariant.load", module.metadata.node());
    } else if (!address.isInUnion()) {
      module.typeAliasing.tag(access, type);
    }
  }

  private void setVolatile(Instruction memoryIntrinsic, boolean isVolatile) {
    int volatileOperand = 3;
    if (isVolatile) {
      memoryIntrinsic.setOperand(volatileOperand, constants.bool(true));
    }
  }
}
