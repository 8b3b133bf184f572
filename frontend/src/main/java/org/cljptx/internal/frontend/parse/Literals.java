package org.cljptx.internal.frontend.parse;

import java.nio.charset.StandardCharsets;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.lex.NumberLiteral;
import org.cljptx.internal.frontend.lex.QuotedLiteral;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;

/** Builds the expressions that literal tokens stand for. */
final class Literals {
  private final Diagnostics diagnostics;
  private long stringBytes;

  Literals(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  Expression constant(Token token) {
    Span span = token.span();
    if (token.is(TokenKind.CHARACTER)) {
      return new Expression.CharacterLiteral(
          QuotedLiteral.characterValue(token, diagnostics), span);
    }
    NumberLiteral number = token.is(TokenKind.NUMBER) ? NumberLiteral.of(token, diagnostics) : null;
    if (number instanceof NumberLiteral.Integral integer) {
      return new Expression.IntegerLiteral(
          integer.value(), integer.decimal(), integer.unsigned(), integer.longs(), span);
    }
    if (number instanceof NumberLiteral.Floating floating) {
      return new Expression.FloatLiteral(floating.digits(), suffix(floating.suffix()), span);
    }
    return new Expression.Erroneous(span);
  }

  Expression.StringLiteral strings(OpenClParser.StringsContext strings) {
    StringBuilder bytes = new StringBuilder();
    for (org.antlr.v4.runtime.Token part : strings.parts) {
      Token token = SyntaxToken.source(part);
      stringBytes += token.text().length();
      if (stringBytes > Limits.GENERATED_CHARACTERS) {
        throw diagnostics.fatal(
            LimitDiagnostic.TOO_LARGE,
            token.span(),
            "characters in strings",
            Limits.GENERATED_CHARACTERS);
      }
      bytes.append(
          new String(QuotedLiteral.bytes(token, diagnostics), StandardCharsets.ISO_8859_1));
    }
    return new Expression.StringLiteral(bytes.toString(), TreeBuilder.span(strings));
  }

  /** Returns what strings say, for a message or a name. */
  String text(OpenClParser.StringsContext strings) {
    byte[] bytes = strings(strings).bytes().getBytes(StandardCharsets.ISO_8859_1);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static Expression.FloatSuffix suffix(String suffix) {
    return switch (suffix) {
      case "f" -> Expression.FloatSuffix.FLOAT;
      case "h" -> Expression.FloatSuffix.HALF;
      case "l" -> Expression.FloatSuffix.LONG;
      default -> Expression.FloatSuffix.NONE;
    };
  }
}
