package org.cljptx.internal.frontend.typed;

import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/**
 * A computation that gives a value. No value is an array, but for the zeros in an initialiser, and
 * only sema sees the error type.
 */
public sealed interface Expr extends Operand {
  /** An integer or {@code bool}; {@code value} is in the range of its type. */
  record IntegerConstant(BigInteger value, ScalarType type, Span span) implements Expr {}

  /** {@code value} is exactly representable in its type. */
  record FloatConstant(double value, ScalarType type, Span span) implements Expr {}

  /** A null pointer, or the event 0. */
  record Null(Type type, Span span) implements Expr {}

  /** A sampler made of {@code CLK_*} bits. */
  record SamplerConstant(int bits, Span span) implements Expr {
    @Override
    public Type type() {
      return SpecialType.SAMPLER;
    }
  }

  record Load(Place place, Span span) implements Expr {
    @Override
    public Type type() {
      return place.type();
    }
  }

  /** The address of a place that is not lanes; also the decay of an array. */
  record AddressOf(Place place, PointerType type, Span span) implements Expr {}

  record Convert(Conversion conversion, Expr operand, Type type, Span span) implements Expr {}

  /** The ways in which a value changes its type. */
  enum Conversion {
    /** Between arithmetic types, or lane by lane between vectors; never to {@code bool}. */
    NUMERIC,
    /** From an arithmetic type or a pointer: whether it differs from zero. */
    TO_BOOL,
    /** From a scalar to a vector of that scalar's type. */
    SPLAT,
    /** {@code as_type}: the same bits in a scalar or vector of the same size (3 lanes take 4). */
    REINTERPRET,
    /** Between a cooperative matrix and the vector of the work-item's share of it. */
    MATRIX,
    /** Between pointers, whose spaces are the same or of which one is generic. */
    POINTER,
    /** From a {@code long} or {@code ulong}. */
    INTEGER_TO_POINTER,
    /** To {@code ulong}. */
    POINTER_TO_INTEGER,
    /** Evaluates the operand and drops its value. */
    TO_VOID
  }

  /** {@code -} or {@code ~} of a promoted scalar or a vector. */
  record Unary(UnaryOperator operator, Expr operand, Type type, Span span) implements Expr {}

  /**
   * An arithmetic, bitwise or shift operation. Both operands have the result's type, which is a
   * promoted scalar or a vector. A shift takes its count modulo the lane's width.
   *
   * @param mayContract whether {@code FP_CONTRACT} is on here
   */
  record Binary(
      BinaryOperator operator, Expr left, Expr right, boolean mayContract, Type type, Span span)
      implements Expr {}

  /** Compares operands of one type. Scalars and pointers give int 1, vectors -1 in each lane. */
  record Compare(BinaryOperator operator, Expr left, Expr right, Type type, Span span)
      implements Expr {}

  /** Short-circuit {@code &&} or {@code ||} of two {@code bool}s. */
  record Logical(boolean isAnd, Expr left, Expr right, Span span) implements Expr {
    @Override
    public Type type() {
      return ScalarType.INT;
    }
  }

  /** Evaluates one arm, chosen by a {@code bool}. Both arms have the result's type. */
  record Conditional(Expr condition, Expr whenTrue, Expr whenFalse, Type type, Span span)
      implements Expr {}

  /** The vector {@code ?:}: evaluates both arms and chooses by the top bit of each mask lane. */
  record Select(Expr mask, Expr whenTrue, Expr whenFalse, VectorType type, Span span)
      implements Expr {}

  /**
   * A pointer moved by a {@code long} number of pointees.
   *
   * @param isSubscript whether this was written {@code p[i]}, not {@code p + i}
   */
  record PointerOffset(Expr pointer, Expr index, boolean isSubscript, PointerType type, Span span)
      implements Expr {}

  /** The number of pointees between two pointers of one type. */
  record PointerDifference(Expr left, Expr right, Span span) implements Expr {
    @Override
    public Type type() {
      return ScalarType.LONG;
    }
  }

  /** Stores a value of the target's type, and gives that value. */
  record Assign(Place target, Expr value, Span span) implements Expr {
    @Override
    public Type type() {
      return target.type();
    }
  }

  /**
   * A compound assignment, increment or decrement. It evaluates {@code operand}, then {@code
   * target} once, loads that, and stores {@code result}, in which {@link UpdatedValue} and {@link
   * UpdateOperand} stand for the two values.
   */
  record Update(Place target, Expr operand, Expr result, boolean givesPrevious, Span span)
      implements Expr {
    @Override
    public Type type() {
      return target.type();
    }
  }

  /** The value that the target of the enclosing {@link Update} had. */
  record UpdatedValue(Type type, Span span) implements Expr {}

  /** The operand of the enclosing {@link Update}. */
  record UpdateOperand(Type type, Span span) implements Expr {}

  /** The arguments have the parameters' types. */
  record Call(FunctionSymbol function, List<Expr> arguments, Span span) implements Expr {
    @Override
    public Type type() {
      return function.type().result();
    }
  }

  /** A call of {@code printf}: the format, then arguments with scalars promoted as in C. */
  record Printf(List<Expr> arguments, Span span) implements Expr {
    @Override
    public Type type() {
      return ScalarType.INT;
    }
  }

  record PrimitiveCall(Primitive primitive, List<Expr> arguments, Type type, Span span)
      implements Expr {}

  /** Scalars and vectors of the result's lane type, side by side, that fill it exactly. */
  record VectorLiteral(List<Expr> parts, VectorType type, Span span) implements Expr {}

  /** Chosen lanes of a vector value; see {@link Place.Lanes}. */
  record Swizzle(Expr vector, List<Integer> lanes, Type type, Span span) implements Expr {}

  /** One lane of a vector value, chosen at run time by a {@code long}. */
  record ExtractLane(Expr vector, Expr index, ScalarType type, Span span) implements Expr {}

  /**
   * Runs statements and then gives {@code result}: the comma operator, and GNU's statement
   * expression, whose variables live until the result is computed.
   */
  record Sequence(List<Stmt> before, Expr result, Span span) implements Expr {
    @Override
    public Type type() {
      return result.type();
    }
  }

  /** Does nothing and gives no value. */
  record Nothing(Span span) implements Expr {
    @Override
    public Type type() {
      return SpecialType.VOID;
    }
  }

  /** Stands for an expression whose error has been reported. */
  record Invalid(Span span) implements Expr {
    @Override
    public Type type() {
      return SpecialType.ERROR;
    }
  }
}
