package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.AMBIGUOUS_CALL;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.CANDIDATE;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.MORE_CANDIDATES;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.NO_MATCHING_OVERLOAD;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.UNFIT_CANDIDATE;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.USE_FLOAT_ATOMICS;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.USE_FUNCTION;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.TypeSpelling;

/** Explains why overload resolution found no winner, with the few signatures that come nearest. */
final class OverloadErrors {
  private static final int MOST_CANDIDATES_SHOWN = 3;
  private static final Pattern LEGACY_ATOMIC = Pattern.compile("atom(?:ic)?_(add|sub|min|max)");

  private OverloadErrors() {}

  static Expr noMatch(CallSite site, List<FunctionSymbol> own, List<FunctionSymbol> builtins) {
    List<FunctionSymbol> all = Stream.concat(own.stream(), builtins.stream()).toList();
    int count = all.get(0).type().parameters().size();
    boolean hasOneCount = all.stream().allMatch(each -> each.type().parameters().size() == count);
    Diagnostic error =
        hasOneCount && count != site.arguments().size()
            ? site.reportArgumentCount(count)
            : report(site, NO_MATCHING_OVERLOAD);
    return explain(site, error, all);
  }

  static Expr ambiguous(CallSite site, List<FunctionSymbol> rivals) {
    return explain(site, report(site, AMBIGUOUS_CALL), rivals);
  }

  private static Diagnostic report(CallSite site, DiagnosticKind kind) {
    String types =
        site.arguments().stream().map(a -> a.type().toString()).collect(Collectors.joining(", "));
    return site.context().report(kind, site.span(), site.name(), types);
  }

  private static Expr explain(CallSite site, Diagnostic error, List<FunctionSymbol> candidates) {
    if (!suggestOtherFunction(site, error)) {
      candidates.stream()
          .sorted(Comparator.comparingInt(function -> distance(site, function)))
          .limit(MOST_CANDIDATES_SHOWN)
          .forEach(function -> noteCandidate(site, error, function));
      if (candidates.size() > MOST_CANDIDATES_SHOWN) {
        error.note(MORE_CANDIDATES, Span.NONE, candidates.size() - MOST_CANDIDATES_SHOWN);
      }
    }
    return site.invalid();
  }

  /** Knows the integer functions that people call on floating types. */
  private static boolean suggestOtherFunction(CallSite site, Diagnostic error) {
    Type first = site.arguments().isEmpty() ? SpecialType.VOID : site.argument(0).type();
    if (site.name().equals("abs") && first.laneType() != null && first.laneType().isFloating()) {
      error.note(USE_FUNCTION, Span.NONE, "fabs", "floating-point numbers");
      return true;
    }
    Matcher atomic = LEGACY_ATOMIC.matcher(site.name());
    if (atomic.matches()
        && first instanceof PointerType pointer
        && pointer.pointee().type().isFloating()) {
      error.note(USE_FLOAT_ATOMICS, Span.NONE, atomic.group(1), pointer.pointee().type());
      return true;
    }
    return false;
  }

  private static void noteCandidate(CallSite site, Diagnostic error, FunctionSymbol function) {
    String signature = TypeSpelling.declare(QualType.of(function.type()), function.name());
    List<QualType> parameters = function.type().parameters();
    for (int i = 0; i < Math.min(parameters.size(), site.arguments().size()); i++) {
      Expr argument = site.argument(i);
      if (Compatibility.of(argument, parameters.get(i).type(), site.context().options())
              .rank()
              .compareTo(Compatibility.Rank.DUBIOUS)
          >= 0) {
        error.note(UNFIT_CANDIDATE, function.span(), signature, i + 1, argument.type());
        return;
      }
    }
    error.note(CANDIDATE, function.span(), signature);
  }

  /** A rough measure of how much of a call would have to change to fit a function. */
  private static int distance(CallSite site, FunctionSymbol function) {
    List<QualType> parameters = function.type().parameters();
    int distance = 4 * Math.abs(parameters.size() - site.arguments().size());
    for (int i = 0; i < Math.min(parameters.size(), site.arguments().size()); i++) {
      distance += distance(site.argument(i).type(), parameters.get(i).type());
    }
    return distance;
  }

  private static int distance(Type given, Type wanted) {
    if (given instanceof PointerType a && wanted instanceof PointerType b) {
      return (b.space().contains(a.space()) ? 0 : 1)
          + distance(a.pointee().type(), b.pointee().type());
    }
    if (given instanceof ImageType a && wanted instanceof ImageType b) {
      return (a.shape() == b.shape() ? 0 : 6) + (a.access() == b.access() ? 0 : 1);
    }
    ScalarType a = given.laneType();
    ScalarType b = wanted.laneType();
    if (a == null || b == null) {
      return given.equals(wanted) ? 0 : 6;
    }
    return (given.lanes() == wanted.lanes() ? 0 : 2)
        + (a.size() == b.size() ? 0 : 1)
        + (a == b ? 0 : 1)
        + (a.isFloating() == b.isFloating() ? 0 : 1);
  }
}
