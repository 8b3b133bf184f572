package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates expressions at compile time. It folds more than C's constant expressions, as OpenCL
 * programs expect: vectors, and reads of {@code const} and {@code __constant} objects. Whatever has
 * a side effect or an unknown value gives null.
 */
final class ConstantEvaluator {
  private interface LaneOperation {
    @Nullable Constant apply(int lane);
  }

  private ConstantEvaluator() {}

  static Optional<BigInteger> exactInteger(Expr expr) {
    return expr.type().isInteger() && evaluate(expr) instanceof Constant.Int integer
        ? Optional.of(integer.value())
        : Optional.empty();
  }

  /** An integer as a count or an index, for which any value beyond 64 bits is just too large. */
  static OptionalLong integer(Expr expr) {
    Optional<BigInteger> value = exactInteger(expr);
    return value.isPresent()
        ? OptionalLong.of(ConstantArithmetic.nearestLong(value.get()))
        : OptionalLong.empty();
  }

  /** The string that a pointer leads to, if that is known. */
  static @Nullable String text(Expr pointer) {
    if (!(evaluate(pointer) instanceof Constant.Address address)
        || address.base() == null
        || address.offset() < 0) {
      return null;
    }
    StaticData data = address.base().data();
    if (data == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (long at = address.offset(); data.read(at, 1) != 0; at++) {
      text.append((char) data.read(at, 1));
    }
    return text.toString();
  }

  /** Whether a scalar expression is known to have the given truth value. */
  static boolean isKnownToBe(boolean truth, Expr expr) {
    Constant value = evaluate(expr);
    return value != null && value.isTrue() == truth;
  }

  /** The bytes that stores give an object, or else null after passing on the value at fault. */
  static @Nullable StaticData data(List<Initializer.Store> stores, Consumer<Expr> notConstant) {
    StaticData data = new StaticData();
    for (Initializer.Store store : stores) {
      Constant value = fold(store.value());
      if (value == null
          || !ConstantMemory.write(data, store.offset(), value, store.value().type())) {
        notConstant.accept(store.value());
        return null;
      }
    }
    return data;
  }

  static @Nullable StaticData data(List<Initializer.Store> stores) {
    return data(stores, value -> {});
  }

  static @Nullable Constant evaluate(Expr expr) {
    Constant value = fold(expr);
    return value instanceof Constant.AddressBits ? null : value;
  }

  /** Also gives addresses that were cast to integers, which few operations can take. */
  private static @Nullable Constant fold(Expr expr) {
    if (expr instanceof Expr.IntegerConstant constant) {
      return new Constant.Int(constant.value());
    } else if (expr instanceof Expr.Load load) {
      return load(load.place());
    } else if (expr instanceof Expr.Convert convert) {
      return convert(convert);
    } else if (expr instanceof Expr.FloatConstant constant) {
      return new Constant.FloatingPoint(constant.value());
    } else if (expr instanceof Expr.Binary binary) {
      return binary(binary);
    } else if (expr instanceof Expr.Compare compare) {
      return compare(compare);
    } else if (expr instanceof Expr.Unary unary) {
      return unary(unary);
    } else if (expr instanceof Expr.Logical logical) {
      Constant left = evaluate(logical.left());
      return left != null && left.isTrue() == logical.isAnd() ? evaluate(logical.right()) : left;
    } else if (expr instanceof Expr.Conditional choice) {
      Constant test = evaluate(choice.condition());
      return test == null ? null : fold(test.isTrue() ? choice.whenTrue() : choice.whenFalse());
    } else if (expr instanceof Expr.PrimitiveCall call) {
      return primitive(call);
    } else if (expr instanceof Expr.SamplerConstant sampler) {
      return new Constant.Int(sampler.bits());
    }
    return expr.type() instanceof PointerType || expr instanceof Expr.PointerDifference
        ? pointerOperation(expr)
        : vectorOperation(expr);
  }

  private static @Nullable Constant unary(Expr.Unary unary) {
    Constant operand = evaluate(unary.operand());
    if (operand == null) {
      return null;
    }
    ScalarType type = laneType(unary);
    return eachLane(unary, i -> ConstantArithmetic.unary(unary.operator(), lane(operand, i), type));
  }

  private static @Nullable Constant binary(Expr.Binary binary) {
    Constant left = fold(binary.left());
    Constant right = left == null ? null : fold(binary.right());
    if (left == null || right == null) {
      return null;
    }
    ScalarType type = laneType(binary);
    if (left instanceof Constant.AddressBits || right instanceof Constant.AddressBits) {
      return AddressIntegers.binary(binary.operator(), left, right, type);
    }
    return eachLane(
        binary,
        i -> ConstantArithmetic.binary(binary.operator(), lane(left, i), lane(right, i), type));
  }

  private static @Nullable Constant compare(Expr.Compare compare) {
    Constant left = evaluate(compare.left());
    Constant right = left == null ? null : evaluate(compare.right());
    if (left == null || right == null) {
      return null;
    }
    BinaryOperator operator = compare.operator();
    if (left instanceof Constant.Address a && right instanceof Constant.Address b) {
      return compare(operator, a, b);
    }
    long truth = compare.type() instanceof VectorType ? -1 : 1;
    return eachLane(
        compare,
        i ->
            new Constant.Int(
                ConstantArithmetic.compare(operator, lane(left, i), lane(right, i)) ? truth : 0));
  }

  /** Of two variables nothing is known, but that neither is at the null pointer. */
  private static @Nullable Constant compare(
      BinaryOperator operator, Constant.Address a, Constant.Address b) {
    if (Objects.equals(a.base(), b.base())) {
      return Constant.of(ConstantArithmetic.holds(operator, Long.compare(a.offset(), b.offset())));
    }
    boolean isEquality = operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL;
    return isEquality && a.isTrue() != b.isTrue()
        ? Constant.of(operator == BinaryOperator.NOT_EQUAL)
        : null;
  }

  private static @Nullable Constant convert(Expr.Convert convert) {
    Constant value = fold(convert.operand());
    if (value == null) {
      return null;
    }
    if (value instanceof Constant.AddressBits bits) {
      return AddressIntegers.convert(bits, convert.type());
    }
    return switch (convert.conversion()) {
      case NUMERIC ->
          eachLane(convert, i -> ConstantArithmetic.convert(lane(value, i), laneType(convert)));
      case TO_BOOL -> Constant.of(value.isTrue());
      case SPLAT -> eachLane(convert, i -> value);
      case REINTERPRET -> reinterpret(value, convert.operand().type(), convert.type());
      case POINTER -> value;
      case INTEGER_TO_POINTER ->
          new Constant.Address(null, ConstantArithmetic.integerOf(value).longValue());
      case POINTER_TO_INTEGER ->
          value instanceof Constant.Address address
              ? AddressIntegers.of(address, (PointerType) convert.operand().type())
              : null;
      case MATRIX, TO_VOID -> null;
    };
  }

  private static @Nullable Constant reinterpret(Constant value, Type from, Type to) {
    StaticData bytes = new StaticData();
    ConstantMemory.write(bytes, 0, value, from);
    return ConstantMemory.read(bytes, 0, to);
  }

  private static @Nullable Constant primitive(Expr.PrimitiveCall call) {
    List<Constant> arguments = call.type().isInteger() ? all(call.arguments()) : null;
    return arguments == null || !arguments.stream().allMatch(Constant.Int.class::isInstance)
        ? null
        : ConstantArithmetic.primitive(call.primitive(), arguments, laneType(call));
  }

  private static @Nullable Constant pointerOperation(Expr expr) {
    if (expr instanceof Expr.Null) {
      return new Constant.Address(null, 0);
    } else if (expr instanceof Expr.AddressOf address) {
      return address(address.place());
    } else if (expr instanceof Expr.PointerOffset offset) {
      return advance(evaluate(offset.pointer()), offset.index(), offset.type().pointee().type());
    } else if (expr instanceof Expr.PointerDifference difference
        && evaluate(difference.left()) instanceof Constant.Address a
        && evaluate(difference.right()) instanceof Constant.Address b
        && Objects.equals(a.base(), b.base())) {
      long step = ((PointerType) difference.left().type()).pointee().type().size();
      return new Constant.Int((a.offset() - b.offset()) / Math.max(step, 1));
    }
    return null;
  }

  private static @Nullable Constant vectorOperation(Expr expr) {
    if (expr instanceof Expr.VectorLiteral literal) {
      List<Constant> parts = all(literal.parts());
      return parts == null ? null : concatenate(parts);
    } else if (expr instanceof Expr.Swizzle swizzle) {
      return swizzle(evaluate(swizzle.vector()), swizzle.lanes());
    } else if (expr instanceof Expr.Select select) {
      List<Constant> values = all(List.of(select.mask(), select.whenTrue(), select.whenFalse()));
      if (values == null) {
        return null;
      }
      ScalarType signed = select.type().maskType().element();
      return eachLane(
          select,
          i -> {
            BigInteger mask = signed.wrap(ConstantArithmetic.integerOf(lane(values.get(0), i)));
            return lane(values.get(mask.signum() < 0 ? 1 : 2), i);
          });
    }
    return null;
  }

  private static @Nullable Constant load(Place place) {
    if (place.qualType().isVolatile()) {
      return null;
    }
    if (place instanceof Place.Lanes lanes) {
      return swizzle(load(lanes.vector()), lanes.lanes());
    }
    if (place instanceof Place.Temporary temporary) {
      StaticData data = data(temporary.initializer().stores());
      return data == null ? null : ConstantMemory.read(data, 0, place.type());
    }
    if (!(address(place) instanceof Constant.Address address) || address.base() == null) {
      return null;
    }
    QualType whole = address.base().type();
    StaticData data = address.base().data();
    boolean isFixed = whole.isConst() || whole.space() == AddressSpace.CONSTANT;
    long offset = address.offset();
    return data != null
            && isFixed
            && offset >= 0
            && offset <= whole.type().size() - place.type().size()
        ? ConstantMemory.read(data, offset, place.type())
        : null;
  }

  private static @Nullable Constant address(Place place) {
    if (place instanceof Place.Variable variable) {
      return new Constant.Address(variable.symbol(), 0);
    } else if (place instanceof Place.Dereference dereference) {
      return evaluate(dereference.pointer());
    } else if (place instanceof Place.Element element) {
      return advance(address(element.array()), element.index(), element.type());
    } else if (place instanceof Place.Member member
        && address(member.base()) instanceof Constant.Address base) {
      return base.plus(member.field().offset());
    }
    return null;
  }

  private static @Nullable Constant advance(@Nullable Constant pointer, Expr index, Type element) {
    return pointer instanceof Constant.Address base && evaluate(index) instanceof Constant.Int steps
        ? base.plus(steps.value().longValue() * element.size())
        : null;
  }

  private static @Nullable Constant swizzle(@Nullable Constant vector, List<Integer> chosen) {
    if (!(vector instanceof Constant.Lanes source)) {
      return null;
    }
    List<Constant> lanes = new ArrayList<>();
    for (int lane : chosen) {
      lanes.add(source.lanes().get(Math.min(lane, source.lanes().size() - 1)));
    }
    return lanes.size() == 1 ? lanes.get(0) : new Constant.Lanes(lanes);
  }

  private static Constant concatenate(List<Constant> parts) {
    List<Constant> lanes = new ArrayList<>();
    for (Constant part : parts) {
      lanes.addAll(part instanceof Constant.Lanes vector ? vector.lanes() : List.of(part));
    }
    return new Constant.Lanes(lanes);
  }

  private static @Nullable List<Constant> all(List<Expr> exprs) {
    List<Constant> values = new ArrayList<>();
    for (Expr expr : exprs) {
      Constant value = evaluate(expr);
      if (value == null) {
        return null;
      }
      values.add(value);
    }
    return values;
  }

  private static @Nullable Constant eachLane(Expr result, LaneOperation operation) {
    if (!(result.type() instanceof VectorType vector)) {
      return operation.apply(0);
    }
    List<Constant> lanes = new ArrayList<>();
    for (int i = 0; i < vector.length(); i++) {
      Constant lane = operation.apply(i);
      if (lane == null) {
        return null;
      }
      lanes.add(lane);
    }
    return new Constant.Lanes(lanes);
  }

  private static Constant lane(Constant value, int index) {
    return value instanceof Constant.Lanes vector ? vector.lanes().get(index) : value;
  }

  private static ScalarType laneType(Expr expr) {
    return requireNonNull(expr.type().laneType());
  }
}
