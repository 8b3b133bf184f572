package org.cljptx.internal.frontend.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.diag.Spelling;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.Span;

/** Guesses that an undeclared name near an error was meant as a type or a keyword. */
final class NameRepairs {
  /** How far before an error the name may be, as in "(T *)p". */
  private static final int REACH = 4;

  private final TokenWindow tokens;
  private final NameScopes scopes;
  private final Lexicon lexicon;
  private final Diagnostics diagnostics;

  /** Names that need no further error: they have had one, or a dropped typedef declared them. */
  private final Set<String> excused = new HashSet<>();

  NameRepairs(TokenWindow tokens, NameScopes scopes, Lexicon lexicon, Diagnostics diagnostics) {
    this.tokens = tokens;
    this.scopes = scopes;
    this.lexicon = lexicon;
    this.diagnostics = diagnostics;
  }

  /** Returns the guesses, likeliest first. */
  List<Repair> propose(SyntaxError error) {
    List<Repair> repairs = new ArrayList<>();
    int at = error.index;
    int first = Math.max(error.itemStart(), at - REACH);
    // A '(' before an unknown type is itself the token that does not fit.
    int last = tokens.baseTypeAt(at) == OpenClParser.LEFT_PAREN ? at + 1 : at;
    for (int index = last; index >= first; index--) {
      if (tokens.isUndeclared(index)) {
        proposeFor(index, Math.max(at + 1, index + 2), repairs);
      }
    }
    boolean followsSpecifiers =
        error.rule instanceof OpenClParser.SpecifiersContext
            && at > error.rule.start.getTokenIndex();
    if ((followsSpecifiers || (at == 0 && beginsParameters(1)))
        && tokens.baseTypeAt(at) == OpenClParser.IDENTIFIER) {
      Span span = tokens.at(at).span();
      Edit edit = Edit.insert(at, keyword("int", span));
      // Alone, the name may as well be that of a missing macro.
      int proof = followsSpecifiers ? at + 2 : Integer.MAX_VALUE;
      Repair implicitInt =
          new Repair(edit, proof, () -> diagnostics.report(ParseDiagnostic.IMPLICIT_INT, span));
      // In "const n = 1" a type of that name fails anyway, but "static f(x)" would parse.
      repairs.add(
          tokens.baseTypeAt(at + 1) == OpenClParser.LEFT_PAREN ? 0 : repairs.size(), implicitInt);
    }
    return repairs;
  }

  private boolean beginsParameters(int index) {
    int type = tokens.baseTypeAt(index);
    return type == OpenClParser.OLD_STYLE_PAREN
        || (type == OpenClParser.LEFT_PAREN && Lexicon.beginsType(tokens.typeAt(index + 1)));
  }

  /** Excuses the names in a range that is being dropped, if it holds a typedef. */
  void excuse(int begin, int end) {
    boolean isTypedef = false;
    for (int index = begin; index < end; index++) {
      String text = tokens.at(index).getText();
      isTypedef |= text.equals("typedef");
      if (isTypedef) {
        excused.add(text);
      }
    }
  }

  private void proposeFor(int index, int proof, List<Repair> repairs) {
    Token name = tokens.at(index).source;
    List<String> known = scopes.typeNames();
    known.addAll(lexicon.keywords());
    String meant = Spelling.closest(name.text(), known).orElse("");
    int meantType = lexicon.typeOf(meant);
    boolean meansKeyword =
        meantType != OpenClParser.INVALID && meantType != OpenClParser.BASIC_TYPE;
    if (meansKeyword) {
      Edit edit = Edit.replace(index, keyword(meant, name.span()));
      repairs.add(new Repair(edit, proof, once(name, ParseDiagnostic.MISSPELT_KEYWORD, meant)));
    }
    SyntaxToken unknown = new SyntaxToken(OpenClParser.UNKNOWN_TYPE, name);
    int next = tokens.baseTypeAt(index + 1);
    if (next != OpenClParser.LEFT_PAREN && next != OpenClParser.SEMICOLON) {
      Edit edit = Edit.replace(index, unknown);
      repairs.add(
          new Repair(
              edit,
              proof + (Lexicon.beginsType(next) ? 1 : 0),
              unknownType(name, meansKeyword ? "" : meant)));
    }
    if (!Lexicon.beginsType(tokens.typeAt(index + 1))) {
      return;
    }
    if (ForeignTypes.isKnown(name.text())) {
      // "pipe int" and "complex float" are one type each.
      repairs.add(
          new Repair(new Edit(index, index + 2, List.of(unknown)), proof, unknownType(name, "")));
    }
    repairs.add(
        new Repair(
            Edit.delete(index), proof + 1, once(name, ParseDiagnostic.UNKNOWN_SPECIFIER, "")));
  }

  private Runnable unknownType(Token name, String similar) {
    String text = name.text();
    String feature = ForeignTypes.unsupportedFeature(text);
    if (feature != null) {
      return () -> {
        if (excused.add(feature)) {
          diagnostics.report(ParseDiagnostic.UNSUPPORTED_FEATURE, name.span(), feature);
        }
      };
    }
    if (ForeignTypes.needsVersion2(text)) {
      return once(name, ParseDiagnostic.TYPE_NEEDS_VERSION, "");
    }
    if (ForeignTypes.isReserved(text)) {
      return once(name, ParseDiagnostic.RESERVED_TYPE, "");
    }
    String tagKeyword = scopes.tagKeyword(text);
    String meant =
        tagKeyword != null
            ? tagKeyword + " " + text
            : ForeignTypes.counterpart(text).orElse(similar);
    if (text.startsWith("cl_") && meant.isEmpty()) {
      meant = hostTypeCounterpart(text.substring("cl_".length()));
    }
    return once(
        name,
        meant.isEmpty() ? ParseDiagnostic.UNKNOWN_TYPE : ParseDiagnostic.MISSPELT_TYPE,
        meant);
  }

  private String hostTypeCounterpart(String name) {
    return scopes.typeNames().contains(name) ? name : "";
  }

  private Runnable once(Token name, ParseDiagnostic kind, String meant) {
    return () -> {
      if (excused.add(name.text())) {
        diagnostics.report(kind, name.span(), name.text(), meant);
      }
    };
  }

  private SyntaxToken keyword(String spelling, Span span) {
    return new SyntaxToken(
        lexicon.typeOf(spelling), Token.of(TokenKind.STRAY, spelling, span.caret(), true));
  }
}
