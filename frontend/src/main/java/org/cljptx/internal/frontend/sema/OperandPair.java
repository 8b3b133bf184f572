package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.USE_FUNCTION;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.DISJOINT_ADDRESS_SPACES;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.DISTINCT_POINTERS;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INVALID_OPERANDS;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.POINTER_WITH_INTEGER;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.SCALAR_OUTRANKS_VECTOR;

import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** The two operands of an operator, and the rules that bring them to one type. */
record OperandPair(Context context, String operator, Expr left, Expr right, Span span) {
  boolean hasError() {
    return left.type().isError() || right.type().isError();
  }

  boolean hasPointer() {
    return left.type() instanceof PointerType || right.type() instanceof PointerType;
  }

  boolean hasVector() {
    return left.type() instanceof VectorType || right.type() instanceof VectorType;
  }

  /**
   * The usual arithmetic conversions, with OpenCL's rule for vectors: a scalar widens to the other
   * operand's vector type if that loses no rank. Gives the error type after reporting.
   */
  Type arithmeticType() {
    Type first = left.type();
    Type second = right.type();
    if (first instanceof ScalarType a && second instanceof ScalarType b) {
      return Conversions.promoted(Conversions.higher(a, b));
    }
    if (first instanceof VectorType vector && second instanceof ScalarType scalar) {
      return widen(scalar, vector);
    }
    if (first instanceof ScalarType scalar && second instanceof VectorType vector) {
      return widen(scalar, vector);
    }
    return first instanceof VectorType && first.equals(second) ? first : refuse().type();
  }

  private Type widen(ScalarType scalar, VectorType vector) {
    if (Conversions.higher(scalar.withoutLongLong(), vector.element()) == vector.element()) {
      return vector;
    }
    highlight(context.report(SCALAR_OUTRANKS_VECTOR, span, scalar, vector, vector.element()));
    return SpecialType.ERROR;
  }

  /** The type at which two pointers, or a pointer and an integer, meet; or the error type. */
  Type pointerType() {
    if (left.type() instanceof PointerType && Conversions.isNullPointerConstant(right)) {
      return left.type();
    }
    if (right.type() instanceof PointerType && Conversions.isNullPointerConstant(left)) {
      return right.type();
    }
    if (left.type() instanceof PointerType a && right.type() instanceof PointerType b) {
      return composite(a.pointee(), b.pointee());
    }
    if (!left.type().isInteger() && !right.type().isInteger()) {
      return refuse().type();
    }
    report(POINTER_WITH_INTEGER);
    return left.type().isInteger() ? right.type() : left.type();
  }

  private Type composite(QualType a, QualType b) {
    AddressSpace space = a.space().contains(b.space()) ? a.space() : b.space();
    if (!space.contains(a.space())) {
      report(DISJOINT_ADDRESS_SPACES);
      return SpecialType.ERROR;
    }
    QualType pointee = a.qualify(b).in(space);
    if (Compatibility.areAlike(a.type(), b.type())) {
      return new PointerType(pointee);
    }
    if (!a.type().isVoid() && !b.type().isVoid()) {
      report(DISTINCT_POINTERS);
    }
    return new PointerType(pointee.withType(SpecialType.VOID));
  }

  /** Reports that the operator does not take these operands. */
  Expr refuse() {
    Diagnostic error = report(INVALID_OPERANDS);
    if (left.type() instanceof VectorType && !left.type().equals(right.type())) {
      ImplicitConversions.refuse(context, error, right, left.type());
    } else if (operator.equals("%") && (left.type().isFloating() || right.type().isFloating())) {
      error.note(USE_FUNCTION, Span.NONE, "fmod", "floating-point numbers");
    }
    return new Expr.Invalid(span);
  }

  private Diagnostic report(DiagnosticKind kind) {
    return highlight(context.report(kind, span, operator, left.type(), right.type()));
  }

  private Diagnostic highlight(Diagnostic diagnostic) {
    return diagnostic.highlight(left.span()).highlight(right.span());
  }
}
