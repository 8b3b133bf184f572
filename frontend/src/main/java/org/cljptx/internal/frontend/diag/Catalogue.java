package org.cljptx.internal.frontend.diag;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lists every diagnostic that the compiler can give. */
public final class Catalogue {
  private Catalogue() {}

  public static List<DiagnosticKind> entries() {
    List<DiagnosticKind> entries = new ArrayList<>();
    Collections.addAll(entries, LimitDiagnostic.values());
    Collections.addAll(entries, LexDiagnostic.values());
    Collections.addAll(entries, PreprocessorDiagnostic.values());
    Collections.addAll(entries, ParseDiagnostic.values());
    Collections.addAll(entries, TypeDiagnostic.values());
    Collections.addAll(entries, DeclarationDiagnostic.values());
    Collections.addAll(entries, InitializerDiagnostic.values());
    Collections.addAll(entries, ExpressionDiagnostic.values());
    Collections.addAll(entries, SlipDiagnostic.values());
    Collections.addAll(entries, ConversionDiagnostic.values());
    Collections.addAll(entries, CallDiagnostic.values());
    Collections.addAll(entries, MatrixDiagnostic.values());
    Collections.addAll(entries, StatementDiagnostic.values());
    Collections.addAll(entries, FlowDiagnostic.values());
    return entries;
  }
}
