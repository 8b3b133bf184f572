package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.CHANGES_ADDRESS_SPACE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.CHANGES_NESTED_ADDRESS_SPACE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.CONSTANT_CHANGES;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.DISCARDS_QUALIFIERS;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INCOMPATIBLE_POINTERS;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INCOMPATIBLE_TYPES;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INTEGER_POINTER_CONVERSION;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.LOSES_FRACTION;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.POINTER_IS_PRIVATE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.POINTER_SIGN;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.SAMPLER_NOT_CONSTANT;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.USE_CONVERT;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.USE_SWIZZLE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.USE_VECTOR_LITERAL;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.COMMA_FOR_VECTOR;

import java.math.BigInteger;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Converts a value as assignment does, and says what is wrong or dubious about that. */
final class ImplicitConversions {
  /** The constructs that convert implicitly, each with the words that describe it. */
  enum Site {
    ASSIGNMENT("assigning '", "' to '"),
    INITIALIZATION("using '", "' to initialise '"),
    ARGUMENT("passing '", "' to a parameter of type '"),
    RETURN("returning '", "' from a function with result '");

    private final String before;
    private final String between;

    Site(String before, String between) {
      this.before = before;
      this.between = between;
    }

    String describe(Type source, Type target) {
      return before + source + between + target + "'";
    }
  }

  private final Context context;

  ImplicitConversions(Context context) {
    this.context = context;
  }

  Expr convert(Expr value, Type target, Site site) {
    if (value.type().isError() || target.isError()) {
      return new Expr.Invalid(value.span());
    }
    Compatibility compatibility = Compatibility.of(value, target, context.options());
    switch (compatibility) {
      case IDENTICAL -> {
        return value;
      }
      case WIDER_POINTER, PROMOTION, CONVERSION, SPLAT -> warnIfSurprising(value, target);
      case LOSES_QUALIFIERS -> report(DISCARDS_QUALIFIERS, value, target, site);
      case OTHER_SIGN -> report(POINTER_SIGN, value, target, site);
      case OTHER_POINTEE -> report(INCOMPATIBLE_POINTERS, value, target, site);
      case INTEGER_AND_POINTER -> report(INTEGER_POINTER_CONVERSION, value, target, site);
      case VARIABLE_SAMPLER -> {
        return context.invalid(SAMPLER_NOT_CONSTANT, value.span());
      }
      case OTHER_SPACE -> {
        return refuse(context, report(CHANGES_ADDRESS_SPACE, value, target, site), value, target);
      }
      case OTHER_NESTED_SPACE -> {
        return refuse(
            context, report(CHANGES_NESTED_ADDRESS_SPACE, value, target, site), value, target);
      }
      case INCOMPATIBLE -> {
        return refuse(context, report(INCOMPATIBLE_TYPES, value, target, site), value, target);
      }
    }
    return apply(value, target);
  }

  /** Builds a conversion that {@link Compatibility} allows. */
  static Expr apply(Expr value, Type target) {
    if (target == SpecialType.SAMPLER) {
      return new Expr.SamplerConstant(
          (int) ConstantEvaluator.integer(value).orElseThrow(), value.span());
    }
    if (target == SpecialType.EVENT) {
      return new Expr.Null(target, value.span());
    }
    return target instanceof VectorType vector
        ? Conversions.splat(value, vector)
        : Conversions.convert(value, target);
  }

  /** Adds to the error of a refused conversion the usual way to do what was meant. */
  static Expr refuse(Context context, Diagnostic error, Expr value, Type target) {
    if (value.type() instanceof VectorType source && source.lanes() == target.lanes()) {
      error.note(USE_CONVERT, Span.NONE, target);
    } else if (value.type() instanceof VectorType source && source.element() == target.laneType()) {
      if (source.lanes() < target.lanes()) {
        error.note(USE_VECTOR_LITERAL, Span.NONE, target);
      } else {
        error.note(
            USE_SWIZZLE,
            Span.NONE,
            target.lanes() > 4 ? "lo" : "xyzw".substring(0, target.lanes()));
      }
    } else if (value.type() instanceof PointerType source
        && target instanceof PointerType pointer
        && pointer.space() == AddressSpace.PRIVATE
        && context.defaultPointeeSpace() == AddressSpace.PRIVATE
        && AddressSpace.GENERIC.contains(source.space())
        && source.space().number() != pointer.space().number()) {
      error.note(POINTER_IS_PRIVATE, Span.NONE, source.space());
    }
    return new Expr.Invalid(value.span());
  }

  private Diagnostic report(DiagnosticKind kind, Expr value, Type target, Site site) {
    return context.report(kind, value.span(), site.describe(value.type(), target));
  }

  private void warnIfSurprising(Expr value, Type target) {
    if (target instanceof VectorType
        && value instanceof Expr.Sequence sequence
        && sequence.before().size() == target.lanes() - 1) {
      context.report(COMMA_FOR_VECTOR, value.span(), target);
    } else if (value instanceof Expr.FloatConstant number
        && target.isInteger()
        && target != ScalarType.BOOL
        && number.value() % 1 != 0
        && Double.isFinite(number.value())
        && !SourceManager.isInMacro(value.span().caret())) {
      context.report(LOSES_FRACTION, value.span(), number.type(), target);
    } else if (value instanceof Expr.IntegerConstant constant
        && target instanceof ScalarType narrow
        && narrow.isInteger()
        && narrow != ScalarType.BOOL
        && context.isReachable()) {
      // A constant that fits with either signedness is a bit pattern, not a mistake.
      BigInteger given = constant.value();
      ScalarType word = ScalarType.ULONG.holds(given) ? ScalarType.LONG : ScalarType.INT128;
      if (!ScalarType.integer(narrow.size(), true).holds(word.wrap(given))
          && !ScalarType.integer(narrow.size(), false).holds(given)) {
        context.report(
            CONSTANT_CHANGES, value.span(), constant.type(), narrow, given, narrow.wrap(given));
      }
    }
  }
}
