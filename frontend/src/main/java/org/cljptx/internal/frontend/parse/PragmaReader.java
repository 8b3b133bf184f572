package org.cljptx.internal.frontend.parse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.lex.NumberLiteral;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.pp.Line;
import org.jspecify.annotations.Nullable;

/** Turns a pragma into the tokens that the grammar has for it; one with no effect into none. */
final class PragmaReader {
  private static final int WIDEST_PACKING = 16;

  private final Lexicon lexicon;
  private final Diagnostics diagnostics;

  PragmaReader(Lexicon lexicon, Diagnostics diagnostics) {
    this.lexicon = lexicon;
    this.diagnostics = diagnostics;
  }

  List<SyntaxToken> read(Token pragma, Line words) {
    String second = words.get(1).text();
    return switch (words.get(0).text()) {
      case "unroll" -> unroll(pragma, words.from(1).tokens(), words.endLocation());
      case "nounroll" -> List.of(new SyntaxToken(OpenClParser.NO_UNROLL, pragma));
      case "pack" -> pack(pragma, words);
      case "OPENCL", "STDC" ->
          switch (second) {
            case "EXTENSION" -> extension(pragma, words);
            case "FP_CONTRACT" -> contract(pragma, words);
            default -> unknown(words);
          };
      case "clang", "GCC" ->
          switch (second) {
            case "diagnostic" -> List.of();
            case "loop" -> loopHint(pragma, words);
            case "fp" ->
                words.get(2).isIdentifier("contract")
                    ? clangContract(pragma, words)
                    : unknown(words);
            default -> unknown(words);
          };
      default -> unknown(words);
    };
  }

  private List<SyntaxToken> unroll(Token pragma, List<Token> count, int endLocation) {
    List<SyntaxToken> tokens = new ArrayList<>();
    tokens.add(new SyntaxToken(OpenClParser.UNROLL, pragma));
    for (Token token : count) {
      if (token.is(TokenKind.SEMICOLON)) {
        diagnostics.report(ParseDiagnostic.SEMICOLON_IN_PRAGMA, token.span());
        break;
      }
      tokens.add(new SyntaxToken(lexicon.typeOf(token), token));
    }
    tokens.add(new SyntaxToken(OpenClParser.PRAGMA_END, Token.end(endLocation)));
    return tokens;
  }

  /** Reads clang's loop hints on unrolling; the others mean nothing for a GPU. */
  private List<SyntaxToken> loopHint(Token pragma, Line words) {
    for (int index = 2; index < words.tokens().size(); index++) {
      if (words.get(index).isIdentifier("unroll")) {
        return words.get(index + 2).isIdentifier("disable")
            ? List.of(new SyntaxToken(OpenClParser.NO_UNROLL, pragma))
            : unroll(pragma, List.of(), words.endLocation());
      }
      if (words.get(index).isIdentifier("unroll_count")) {
        return unroll(pragma, parenthesized(words.from(index + 1).tokens()), words.endLocation());
      }
    }
    return List.of();
  }

  /** Returns the tokens through the ')' that closes the first of them. */
  private static List<Token> parenthesized(List<Token> tokens) {
    int depth = 0;
    for (int index = 0; index < tokens.size(); index++) {
      depth += tokens.get(index).is(TokenKind.LEFT_PAREN) ? 1 : 0;
      if (tokens.get(index).is(TokenKind.RIGHT_PAREN) && --depth == 0) {
        return tokens.subList(0, index + 1);
      }
    }
    return tokens;
  }

  private List<SyntaxToken> extension(Token pragma, Line words) {
    Token name = words.get(2);
    boolean enable = words.get(4).isIdentifier("enable");
    if (!name.is(TokenKind.IDENTIFIER)
        || !words.get(3).is(TokenKind.COLON)
        || !(enable || words.get(4).isIdentifier("disable"))) {
      return malformed(words, "OPENCL EXTENSION name : enable|disable");
    }
    Identifier extension = new Identifier(name.text(), name.span());
    return declaring(pragma, new Declaration.ExtensionPragma(extension, enable, pragma.span()));
  }

  private List<SyntaxToken> contract(Token pragma, Line words) {
    String state = words.get(2).text();
    if (!List.of("ON", "OFF", "DEFAULT").contains(state)) {
      return malformed(words, "OPENCL FP_CONTRACT ON|OFF|DEFAULT");
    }
    return declaring(pragma, new Declaration.ContractPragma(!state.equals("OFF"), pragma.span()));
  }

  /** Our contraction crosses statements, which only clang's {@code fast} allows. */
  private List<SyntaxToken> clangContract(Token pragma, Line words) {
    String state = words.get(4).text();
    if (!List.of("on", "off", "fast").contains(state)) {
      return malformed(words, "clang fp contract(on|off|fast)");
    }
    return declaring(pragma, new Declaration.ContractPragma(state.equals("fast"), pragma.span()));
  }

  private List<SyntaxToken> pack(Token pragma, Line words) {
    Declaration.PackAction action =
        switch (words.get(2).text()) {
          case "push" -> Declaration.PackAction.PUSH;
          case "pop" -> Declaration.PackAction.POP;
          default -> Declaration.PackAction.SET;
        };
    int index = action == Declaration.PackAction.SET ? 2 : 3;
    String label = null;
    if (index == 3 && words.get(index).is(TokenKind.COMMA)) {
      index++;
      if (words.get(index).is(TokenKind.IDENTIFIER)) {
        label = words.get(index++).text();
        index += words.get(index).is(TokenKind.COMMA) ? 1 : 0;
      }
    }
    Integer alignment = packAlignment(words.get(index));
    index += alignment == null ? 0 : 1;
    if (!words.get(1).is(TokenKind.LEFT_PAREN) || !words.get(index).is(TokenKind.RIGHT_PAREN)) {
      return malformed(words, "pack([push|pop][, name][, 1|2|4|8|16])");
    }
    return declaring(pragma, new Declaration.PackPragma(action, label, alignment, pragma.span()));
  }

  private @Nullable Integer packAlignment(Token word) {
    return word.is(TokenKind.NUMBER)
            && NumberLiteral.of(word, diagnostics) instanceof NumberLiteral.Integral number
            && number.value().bitCount() <= 1
            && number.value().compareTo(BigInteger.valueOf(WIDEST_PACKING)) <= 0
        ? number.value().intValue()
        : null;
  }

  private static List<SyntaxToken> declaring(Token pragma, Declaration declaration) {
    return List.of(new SyntaxToken(OpenClParser.PRAGMA, pragma, declaration));
  }

  private List<SyntaxToken> malformed(Line words, String form) {
    diagnostics.report(PreprocessorDiagnostic.MALFORMED_PRAGMA, words.get(0).span(), form);
    return List.of();
  }

  private List<SyntaxToken> unknown(Line words) {
    diagnostics.report(PreprocessorDiagnostic.UNKNOWN_PRAGMA, words.get(0).span(), words.text());
    return List.of();
  }
}
