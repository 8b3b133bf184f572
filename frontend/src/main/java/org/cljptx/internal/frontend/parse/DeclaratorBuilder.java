package org.cljptx.internal.frontend.parse;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.parse.TreeBuilder.span;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Builds declarators, putting their derivations in the order in which they apply. */
final class DeclaratorBuilder {
  private final TreeBuilder tree;

  DeclaratorBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  Declarator declared(
      List<OpenClParser.AttributeListContext> leading, OpenClParser.DeclaredNameContext declared) {
    Parts parts = new Parts();
    parts.addAttributes(leading);
    for (OpenClParser.DeclaratorContext level = declared.named;
        level != null;
        level = level.inner) {
      parts.addLevel(level.pointers, level.name, level.suffixes);
      parts.addAttributes(level.attributes);
    }
    parts.addAttributes(declared.attributes);
    return parts.finish(declared.named);
  }

  Declarator optional(OpenClParser.OptionalDeclaratorContext declarator) {
    Parts parts = new Parts();
    for (OpenClParser.OptionalDeclaratorContext level = declarator;
        level != null;
        level = level.inner) {
      parts.addLevel(level.pointers, level.name, level.suffixes);
      parts.addAttributes(level.attributes);
    }
    return parts.finish(declarator);
  }

  private Declarator.Derivation suffix(OpenClParser.DeclaratorSuffixContext suffix) {
    if (suffix.start.getType() == OpenClParser.LEFT_BRACKET) {
      Expression length = tree.expressions().optional(suffix.length);
      return new Declarator.Array(length, TreeBuilder.keywords(suffix.keywords), span(suffix));
    }
    if (suffix.oldStyle != null) {
      return new Declarator.Parameters(oldStyle(suffix.oldStyle), false, span(suffix));
    }
    if (suffix.list == null) {
      return new Declarator.Parameters(List.of(), false, span(suffix));
    }
    List<Declarator.Parameter> parameters = new ArrayList<>();
    for (OpenClParser.ParameterContext parameter : suffix.list.items) {
      Specifiers specifiers = tree.types().specifiers(parameter.common);
      parameters.add(new Declarator.Parameter(specifiers, optional(parameter.named)));
    }
    return new Declarator.Parameters(parameters, suffix.list.ellipsis != null, span(suffix));
  }

  /** The parameters of an old-style definition, as a prototype would give them. */
  private List<Declarator.Parameter> oldStyle(OpenClParser.OldStyleParametersContext list) {
    Set<String> untyped = new HashSet<>();
    list.names.forEach(name -> untyped.add(name.getText()));
    Map<String, Declarator.Parameter> typed = new HashMap<>();
    for (OpenClParser.DeclarationContext written : list.declarations) {
      Declaration.Variables declaration =
          (Declaration.Variables) tree.declarations().declaration(written);
      for (Declaration.Item item : declaration.items()) {
        Identifier name = requireNonNull(item.declarator().name());
        if (!untyped.remove(name.name())) {
          tree.diagnostics.report(ParseDiagnostic.NOT_A_PARAMETER, name.span(), name.name());
        } else if (item.initializer() != null || item.bitWidth() != null) {
          tree.diagnostics.report(ParseDiagnostic.PARAMETER_WITH_VALUE, name.span(), name.name());
        }
        typed.putIfAbsent(
            name.name(), new Declarator.Parameter(declaration.specifiers(), item.declarator()));
      }
    }
    List<Declarator.Parameter> parameters = new ArrayList<>();
    for (Token name : list.names) {
      Declarator.Parameter parameter = typed.get(name.getText());
      parameters.add(parameter != null ? parameter : implicitInt(TreeBuilder.identifier(name)));
    }
    return parameters;
  }

  private Declarator.Parameter implicitInt(Identifier name) {
    Span span = name.span();
    tree.diagnostics.report(ParseDiagnostic.IMPLICIT_INT, span);
    List<Keyword> type = List.of(new Keyword(Keyword.Kind.INT, span));
    return new Declarator.Parameter(
        new Specifiers(type, List.of(), List.of(), span),
        new Declarator(name, List.of(), List.of(), span));
  }

  /** A declarator, gathered from the outermost parentheses inwards. */
  private final class Parts {
    private final List<Declarator.Derivation> derivations = new ArrayList<>();
    private final List<Attribute> attributes = new ArrayList<>();
    private @Nullable Token name;

    void addLevel(
        List<OpenClParser.PointerContext> pointers,
        @Nullable Token levelName,
        List<OpenClParser.DeclaratorSuffixContext> suffixes) {
      for (OpenClParser.PointerContext pointer : pointers) {
        addPointer(pointer);
      }
      for (int index = suffixes.size() - 1; index >= 0; index--) {
        derivations.add(suffix(suffixes.get(index)));
      }
      name = levelName;
    }

    private void addPointer(OpenClParser.PointerContext pointer) {
      List<Attribute> spaces = new ArrayList<>(0);
      for (Attribute attribute : tree.types().attributes(pointer.attributes)) {
        (attribute.name().equals(Attribute.ADDRESS_SPACE) ? spaces : attributes).add(attribute);
      }
      derivations.add(
          new Declarator.Pointer(TreeBuilder.keywords(pointer.qualifiers), spaces, span(pointer)));
    }

    void addAttributes(List<OpenClParser.AttributeListContext> lists) {
      if (!lists.isEmpty()) {
        attributes.addAll(tree.types().attributes(lists));
      }
    }

    Declarator finish(ParserRuleContext whole) {
      Span span = span(whole, name != null ? name : whole.start);
      if (derivations.size() > Limits.BRACKET_DEPTH) {
        throw tree.diagnostics.fatal(
            LimitDiagnostic.TOO_DEEP, span, "pointers and arrays", Limits.BRACKET_DEPTH);
      }
      return new Declarator(TreeBuilder.optionalIdentifier(name), derivations, attributes, span);
    }
  }
}
