package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.FORMAT_INVALID;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.FORMAT_TOO_FEW;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.FORMAT_TOO_MANY;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.FORMAT_TYPE;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Checks a call of {@code printf} against its format, by section 6.15.14 of OpenCL C. */
final class PrintfChecker {
  private static final String FLOATING_LETTERS = "fFeEgGaA";

  /** Beside OpenCL C's length modifiers it takes those of C99, which programs use. */
  private static final Pattern CONVERSION =
      Pattern.compile(
          "%[-+ #0]*(?<width>\\*|\\d*)(?<precision>\\.(?:\\*|\\d*))?"
              + "(?:v(?<lanes>\\d{1,9}))?(?<length>hh|hl|h|ll|[lztjL])?(?<letter>.?)",
          Pattern.DOTALL);

  private final Context context;
  private final Iterator<Expr> remaining;
  private final Span formatSpan;

  private PrintfChecker(Context context, List<Expr> arguments, Span formatSpan) {
    this.context = context;
    this.remaining = arguments.iterator();
    this.formatSpan = formatSpan;
  }

  static Expr check(CallSite site) {
    if (site.arguments().isEmpty()) {
      site.reportArgumentCount(1);
      return site.invalid();
    }
    QualType text = QualType.of(ScalarType.CHAR).withConst().in(AddressSpace.CONSTANT);
    Expr format = site.passAs(0, new PointerType(text));
    if (format.type().isError()) {
      return format;
    }
    List<Expr> arguments = new ArrayList<>(List.of(format));
    for (int i = 1; i < site.arguments().size(); i++) {
      Expr argument = site.argument(i);
      Type type = argument.type();
      if (type.laneType() == null && !(type instanceof PointerType)) {
        return site.refuse(i, "a scalar, a vector or a pointer");
      }
      arguments.add(passed(argument));
    }
    String known = ConstantEvaluator.text(format);
    if (known != null) {
      List<Expr> values = site.arguments().subList(1, arguments.size());
      new PrintfChecker(site.context(), values, format.span()).match(known);
    }
    return new Expr.Printf(arguments, site.span());
  }

  /** Applies C's promotions. No conversion prints 128 bits, so {@code %lld} gets the low 64. */
  private static Expr passed(Expr argument) {
    ScalarType lane = argument.type().laneType();
    if (lane != null && lane.isWide()) {
      Type low = ScalarType.integer(Long.BYTES, lane.isSigned()).withLanes(argument.type().lanes());
      return new Expr.Convert(Expr.Conversion.NUMERIC, argument, low, argument.span());
    }
    if (lane == ScalarType.BFLOAT16 && argument.type().lanes() > 1) {
      Type floats = ScalarType.FLOAT.withLanes(argument.type().lanes());
      return new Expr.Convert(Expr.Conversion.NUMERIC, argument, floats, argument.span());
    }
    return argument.type().isFloating()
        ? Conversions.convert(argument, ScalarType.DOUBLE)
        : Conversions.promote(argument);
  }

  private void match(String format) {
    Matcher conversion = CONVERSION.matcher(format);
    while (conversion.find()) {
      String problem = problemWith(conversion);
      if (problem != null) {
        context.report(FORMAT_INVALID, formatSpan, conversion.group().strip(), problem);
        return;
      }
      if (!conversion.group("letter").equals("%") && !consume(conversion)) {
        return;
      }
    }
    if (remaining.hasNext()) {
      context.report(FORMAT_TOO_MANY, remaining.next().span());
    }
  }

  private static @Nullable String problemWith(Matcher conversion) {
    String letter = conversion.group("letter");
    String lanes = conversion.group("lanes");
    String length = conversion.group("length");
    if (letter.isEmpty() || !"diouxXfFeEgGaAcsp%".contains(letter)) {
      return "it must end in one of d i o u x X f F e E g G a A c s p %";
    }
    if ("*".equals(conversion.group("width")) || ".*".equals(conversion.group("precision"))) {
      return "OpenCL C has no '*' for a width or a precision";
    }
    if ("L".equals(length) && !FLOATING_LETTERS.contains(letter)) {
      return "'L' is only for floating-point numbers";
    }
    if (lanes == null) {
      return "hl".equals(length) ? "'hl' is only for vectors" : null;
    }
    if (!VectorType.LENGTHS.contains(Integer.valueOf(lanes)) || "csp%".contains(letter)) {
      return "there is no such vector";
    }
    return null;
  }

  /** Checks the next argument against a conversion; false if there is none. */
  private boolean consume(Matcher conversion) {
    if (!remaining.hasNext()) {
      context.report(FORMAT_TOO_FEW, formatSpan, conversion.group());
      return false;
    }
    Expr argument = remaining.next();
    String wanted = unmetExpectation(conversion, argument.type());
    if (wanted != null) {
      context.report(FORMAT_TYPE, argument.span(), conversion.group(), wanted, argument.type());
    }
    return true;
  }

  /** Describes what a conversion prints, or gives null if {@code type} is that. */
  private static @Nullable String unmetExpectation(Matcher conversion, Type type) {
    String letter = conversion.group("letter");
    if (letter.equals("s")) {
      return type instanceof PointerType pointer && pointer.pointee().type().size() == 1
          ? null
          : "a string";
    }
    if (letter.equals("p")) {
      return type instanceof PointerType ? null : "a pointer";
    }
    boolean isFloating = FLOATING_LETTERS.contains(letter);
    String length = Objects.requireNonNullElse(conversion.group("length"), "");
    String lanes = conversion.group("lanes");
    if (lanes != null) {
      ScalarType lane = type.laneType();
      boolean fits =
          lane != null
              && type.lanes() == Integer.parseInt(lanes)
              && lane.isFloating() == isFloating
              && (length.isEmpty()
                  || (lane == ScalarType.BFLOAT16 ? Float.BYTES : lane.size()) == bytesOf(length));
      String width = length.isEmpty() ? "" : " of " + Byte.SIZE * bytesOf(length) + " bits";
      return fits ? null : lanes + (isFloating ? " floating-point numbers" : " integers") + width;
    }
    if (isFloating) {
      return type.isFloating() ? null : "a floating-point number";
    }
    boolean isLong = bytesOf(length) == Long.BYTES;
    if (type instanceof ScalarType scalar
        && scalar.isInteger()
        && (isLong ? scalar.withoutLongLong().size() == Long.BYTES : scalar.size() < Long.BYTES)) {
      return null;
    }
    return isLong ? "a 64-bit integer" : "an integer of at most 32 bits";
  }

  private static int bytesOf(String length) {
    return switch (length) {
      case "hh" -> 1;
      case "h" -> 2;
      case "l", "ll", "z", "t", "j", "L" -> 8;
      default -> 4;
    };
  }
}
