package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DECLARED_HERE;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.NEVER_ASSIGNED;

import java.util.LinkedHashMap;
import java.util.Map;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.VariableSymbol;

/**
 * Finds the variables of a function that are read but never assigned. Ignoring the order of
 * statements misses some faults, but never blames a correct program.
 */
final class UnassignedVariables {
  /** The suspects, each with its first read or with no span. */
  private final Map<VariableSymbol, Span> firstReads = new LinkedHashMap<>();

  void declare(VariableSymbol variable) {
    if (variable.isAutomatic()
        && !variable.type().type().isAggregate()
        && !variable.type().type().isOpaque()) {
      firstReads.put(variable, Span.NONE);
    }
  }

  void read(Place place) {
    VariableSymbol variable = firstReads.isEmpty() ? null : AccessChecker.rootVariable(place);
    if (variable != null) {
      firstReads.replace(variable, Span.NONE, place.span());
    }
  }

  /** Notes that a place is assigned, or that its address is taken. */
  void mayWrite(Place place) {
    firstReads.remove(AccessChecker.rootVariable(place));
  }

  void report(Context context) {
    firstReads.forEach(
        (variable, read) -> {
          if (!read.equals(Span.NONE)) {
            context
                .report(NEVER_ASSIGNED, read, variable.name())
                .note(DECLARED_HERE, variable.span(), variable.name());
          }
        });
  }

  void clear() {
    firstReads.clear();
  }
}
