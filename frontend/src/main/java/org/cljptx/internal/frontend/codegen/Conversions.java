package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Changes the types of values; all but the test against zero, which is a condition. */
final class Conversions {
  private final ModuleContext module;
  private final IrBuilder builder;
  private final TypeLowering types;
  private final Vectors vectors;
  private final Bfloats bfloats;

  Conversions(ModuleContext module, Vectors vectors) {
    this.module = module;
    this.builder = module.builder;
    this.types = module.types;
    this.vectors = vectors;
    this.bfloats = new Bfloats(module);
  }

  Value convert(Expr.Convert convert, Value operand) {
    Type from = convert.operand().type();
    Type to = convert.type();
    return switch (convert.conversion()) {
      case NUMERIC -> numeric(operand, from, to);
      case SPLAT -> builder.splat(to.lanes(), operand);
      case REINTERPRET -> reinterpret(operand, from, to);
      case MATRIX -> builder.cast(Opcode.BIT_CAST, operand, types.value(to));
      case POINTER -> pointer(convert, operand);
      case INTEGER_TO_POINTER -> builder.cast(Opcode.INT_TO_PTR, operand, types.value(to));
      case POINTER_TO_INTEGER -> builder.cast(Opcode.PTR_TO_INT, operand, types.value(to));
      case TO_BOOL, TO_VOID -> throw new IllegalArgumentException("not a value's conversion");
    };
  }

  /** Gives the bits of a value to a type of the same size. */
  Value reinterpret(Value value, Type from, Type to) {
    if (from.lanes() == to.lanes()) {
      return builder.cast(Opcode.BIT_CAST, value, types.value(to));
    }
    Value padded = vectors.withZeroPadding(value, from);
    return vectors.withoutPadding(builder.cast(Opcode.BIT_CAST, padded, types.inMemory(to)), to);
  }

  private Value numeric(Value value, Type from, Type to) {
    ScalarType source = requireNonNull(from.laneType());
    ScalarType target = requireNonNull(to.laneType());
    if (source == ScalarType.BFLOAT16) {
      return numeric(bfloats.widen(value), ScalarType.FLOAT.withLanes(from.lanes()), to);
    }
    if (target == ScalarType.BFLOAT16) {
      return bfloats.narrow(value, from);
    }
    IrType type = types.value(to);
    if (source.isInteger()) {
      return target.isInteger()
          ? builder.resizeInteger(value, type, source.isSigned())
          : builder.cast(source.isSigned() ? Opcode.SI_TO_FP : Opcode.UI_TO_FP, value, type);
    }
    if (target.isFloating()) {
      return builder.resizeFloat(value, type);
    }
    // A value out of range must give some integer, which a later clamp can then rely on.
    return builder.freeze(
        builder.cast(target.isSigned() ? Opcode.FP_TO_SI : Opcode.FP_TO_UI, value, type));
  }

  private Value pointer(Expr.Convert convert, Value pointer) {
    PointerType from = (PointerType) convert.operand().type();
    PointerType to = (PointerType) convert.type();
    if (from.space().number() == to.space().number()) {
      return pointer;
    }
    Value cast = builder.cast(Opcode.ADDR_SPACE_CAST, pointer, types.value(to));
    if (cast instanceof Instruction) {
      SourceLocations.attach(cast, convert.span());
    }
    boolean nullDiffers = NullPointers.isNonZero(from) || NullPointers.isNonZero(to);
    if (!nullDiffers || pointsToObject(convert.operand())) {
      return cast;
    }
    Value isNull = builder.compare(IntPredicate.EQ, pointer, module.nulls.of(from));
    return builder.select(isNull, module.nulls.of(to), cast);
  }

  private static boolean pointsToObject(Expr pointer) {
    return pointer instanceof Expr.AddressOf || pointer instanceof Expr.PointerOffset;
  }
}
