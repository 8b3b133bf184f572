package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.types.ScalarType.BFLOAT16;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.builtins.Mangler;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Computes with {@code bfloat16}, which the IR holds as its 16 bits. Whatever rounds is a call into
 * the device library, which knows the target, so that every device gives the same bits.
 */
final class Bfloats {
  /** More digits than rounding to odd needs to spare, and few enough for a {@code float}. */
  private static final int ODD_DIGITS = 16;

  private static final int WIDEST_VECTOR = 16;

  private final ModuleContext module;
  private final IrBuilder builder;

  Bfloats(ModuleContext module) {
    this.module = module;
    this.builder = module.builder;
  }

  Value negate(Value value) {
    return builder.binary(Opcode.XOR, value, integerLike(value, Short.MIN_VALUE));
  }

  Value binary(Opcode opcode, Type type, Value left, Value right) {
    return switch (opcode) {
      case FADD -> call("__clj_add", type, left, right);
      case FSUB -> call("__clj_subtract", type, left, right);
      case FMUL -> call("__clj_multiply", type, left, right);
      // A float has more than twice the digits, so rounding twice does no harm.
      default ->
          narrow(
              builder.binary(opcode, widen(left), widen(right)),
              ScalarType.FLOAT.withLanes(type.lanes()));
    };
  }

  /** The same value as a {@code float}, of which it is the upper half. */
  Value widen(Value value) {
    Value word = builder.resizeInteger(value, withLanesOf(value, ScalarType.UINT), false);
    Value bits = builder.binary(Opcode.SHL, word, integerLike(word, Short.SIZE));
    return builder.cast(Opcode.BIT_CAST, bits, withLanesOf(value, ScalarType.FLOAT));
  }

  /** Rounds a value of any other arithmetic type to nearest. */
  Value narrow(Value value, Type from) {
    ScalarType lane = requireNonNull(from.laneType());
    if (lane == ScalarType.FLOAT || lane == ScalarType.DOUBLE) {
      return call("__clj_narrow", from, value);
    }
    IrType floats = withLanesOf(value, ScalarType.FLOAT);
    Value exact =
        lane.isFloating()
            ? builder.resizeFloat(value, floats)
            : builder.cast(
                lane.isSigned() ? Opcode.SI_TO_FP : Opcode.UI_TO_FP,
                lane.bits() > ODD_DIGITS ? roundToOdd(value, lane) : value,
                floats);
    return narrow(exact, ScalarType.FLOAT.withLanes(from.lanes()));
  }

  /** Clears an integer's lesser digits, and sets the last one that stays if any of them was set. */
  private Value roundToOdd(Value value, ScalarType lane) {
    Value digits = value;
    if (lane.isSigned()) {
      Value signs = builder.binary(Opcode.ASHR, value, integerLike(value, lane.bits() - 1));
      digits = builder.binary(Opcode.XOR, value, signs);
    }
    Value zeros =
        builder.call(
            module.ir.intrinsic("llvm.ctlz", value.type()),
            builder.binary(Opcode.OR, digits, integerLike(value, 1)),
            module.constants.bool(false));
    Value widest =
        builder.binary(
            Opcode.LSHR, builder.not(integerLike(value, 0)), integerLike(value, ODD_DIGITS));
    Value lesser = builder.binary(Opcode.LSHR, widest, zeros);
    Value carry = builder.binary(Opcode.ADD, builder.binary(Opcode.AND, value, lesser), lesser);
    return builder.binary(Opcode.AND, builder.binary(Opcode.OR, value, carry), builder.not(lesser));
  }

  /** Calls an internal built-in whose parameters all have one type. */
  private Value call(String name, Type parameter, Value... arguments) {
    if (parameter.lanes() > WIDEST_VECTOR) {
      return callForHalves(name, (VectorType) parameter, arguments);
    }
    List<QualType> parameters = Collections.nCopies(arguments.length, QualType.of(parameter));
    var type = new FunctionType(BFLOAT16.withLanes(parameter.lanes()), parameters, false);
    var symbol =
        new FunctionSymbol(
            name, Mangler.mangle(name, parameters), type, Linkage.EXTERNAL, Span.NONE);
    symbol.add(FunctionSymbol.Trait.CONST);
    Functions.Callee callee = module.functions.request(symbol);
    Call call = builder.call(callee.function(), arguments);
    callee.signature().annotate(call);
    return call;
  }

  /** A work-item's share of a cooperative matrix can be longer than any vector of the library. */
  private Value callForHalves(String name, VectorType parameter, Value... arguments) {
    int length = parameter.length() / 2;
    Value[] results = new Value[2];
    for (int half = 0; half < results.length; half++) {
      int[] lanes = IntStream.range(half * length, (half + 1) * length).toArray();
      Value[] parts =
          Stream.of(arguments).map(whole -> builder.shuffle(whole, lanes)).toArray(Value[]::new);
      results[half] = call(name, parameter.element().withLanes(length), parts);
    }
    return builder.shuffle(results[0], results[1], IntStream.range(0, 2 * length).toArray());
  }

  private IrType withLanesOf(Value value, ScalarType lane) {
    return value.type().withScalar(module.types.value(lane));
  }

  private Value integerLike(Value model, long value) {
    return module.constants.integer(model.type(), value);
  }
}
