package org.cljptx.internal.frontend.sema;

import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;

/** What an ordinary identifier means. */
sealed interface Binding {
  /** Where it was declared. */
  Span span();

  record Variable(VariableSymbol symbol) implements Binding {
    @Override
    public Span span() {
      return symbol.span();
    }
  }

  /** The user's functions of one name. The list grows as overloads are declared. */
  record Functions(List<FunctionSymbol> overloads, Span span) implements Binding {}

  record Typedef(QualType type, Span span) implements Binding {}

  record Enumerator(BigInteger value, ScalarType type, Span span) implements Binding {}

  /** A sampler with a constant initialiser, which needs no storage. */
  record Sampler(int bits, Span span) implements Binding {}

  /** A name whose declaration, or lack of one, has been reported. */
  record Erroneous(Span span) implements Binding {}
}
