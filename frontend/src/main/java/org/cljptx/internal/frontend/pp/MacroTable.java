package org.cljptx.internal.frontend.pp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.lex.Identifiers;
import org.cljptx.internal.frontend.lex.Lexer;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.jspecify.annotations.Nullable;

/** The macros in force. A predefined macro is parsed when its name is first met. */
final class MacroTable {
  private final Identifiers identifiers;
  private final Diagnostics diagnostics;

  /** For each predefined name, what follows it in its definition. */
  private final Map<String, String> predefined;

  private final Map<Integer, List<@Nullable Macro>> pushedById = new HashMap<>();
  private final List<@Nullable Macro> macrosById = new ArrayList<>();

  /** The ids of the names that have been looked up, whether or not they were macros. */
  private final BitSet lookedUp = new BitSet();

  MacroTable(LanguageOptions language, Identifiers identifiers, Diagnostics diagnostics) {
    this.identifiers = identifiers;
    this.diagnostics = diagnostics;
    this.predefined = PredefinedMacros.of(language);
    for (DynamicMacro dynamic : DynamicMacro.values()) {
      int id = identifiers.idOf(dynamic.spelling());
      set(
          id,
          new Macro(
              new Token(TokenKind.IDENTIFIER, dynamic.spelling(), id, 0, false, true), dynamic));
    }
  }

  /** Returns the macro that an identifier names, or null. */
  @Nullable Macro find(int id) {
    lookedUp.set(id);
    return peek(id);
  }

  /** Whether what has been read so far could depend on a name's definition, or its lack of one. */
  boolean wasLookedUp(String name) {
    return lookedUp.get(identifiers.idOf(name));
  }

  private @Nullable Macro peek(int id) {
    while (id >= macrosById.size()) {
      macrosById.add(parsePredefined(identifiers.name(macrosById.size())));
    }
    return macrosById.get(id);
  }

  void define(Token name, Macro macro) {
    Macro old = find(name.id());
    if (old != null && !old.definition().equals(macro.definition())) {
      DiagnosticKind kind =
          old.isPredefined()
              ? PreprocessorDiagnostic.PREDEFINED_MACRO_REDEFINED
              : PreprocessorDiagnostic.MACRO_REDEFINED;
      old.noteDefinition(diagnostics.report(kind, name.span(), name.text()));
    }
    set(name.id(), macro);
  }

  void undefine(Token name) {
    set(name.id(), null);
  }

  /** Saves a name's definition, or its lack of one. */
  void push(String name) {
    int id = identifiers.idOf(name);
    pushedById.computeIfAbsent(id, unused -> new ArrayList<>()).add(find(id));
  }

  /** Restores what was saved last for a name, if anything was. */
  void pop(String name) {
    int id = identifiers.idOf(name);
    List<@Nullable Macro> pushed = pushedById.get(id);
    if (pushed != null && !pushed.isEmpty()) {
      set(id, pushed.remove(pushed.size() - 1));
    }
  }

  /** Returns the names of all macros. */
  List<String> names() {
    List<String> names = new ArrayList<>(predefined.keySet());
    names.removeIf(name -> peek(identifiers.idOf(name)) == null);
    for (int id = 0; id < macrosById.size(); id++) {
      if (macrosById.get(id) != null) {
        names.add(identifiers.name(id));
      }
    }
    return names;
  }

  /** Returns the definitions of all macros that have a fixed replacement, sorted. */
  List<String> definitions() {
    predefined.keySet().forEach(name -> peek(identifiers.idOf(name)));
    List<String> definitions = new ArrayList<>();
    for (Macro macro : macrosById) {
      if (macro != null && macro.dynamic() == null) {
        definitions.add(macro.definition());
      }
    }
    Collections.sort(definitions);
    return definitions;
  }

  private void set(int id, @Nullable Macro macro) {
    // A predefined macro that is parsed later must not replace this one.
    peek(id);
    macrosById.set(id, macro);
  }

  private @Nullable Macro parsePredefined(String name) {
    String rest = predefined.get(name);
    if (rest == null) {
      return null;
    }
    Lexer lexer = Lexer.ofGenerated(name + rest, 0, identifiers, diagnostics);
    return MacroParser.parse(Line.read(lexer, diagnostics), diagnostics);
  }
}
