package org.cljptx.internal.frontend.parse;

import static org.cljptx.internal.frontend.parse.TreeBuilder.span;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeName;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Builds declaration specifiers, type names and attributes. */
final class TypeBuilder {
  private final TreeBuilder tree;

  TypeBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  TypeName typeName(OpenClParser.TypeNameContext type) {
    Specifiers specifiers = specifiers(type.common);
    Declarator declarator = tree.declarators().optional(type.unnamed);
    Identifier name = declarator.name();
    if (name != null) {
      tree.diagnostics.report(ParseDiagnostic.NAME_IN_TYPE, name.span(), name.name());
    }
    return new TypeName(specifiers, declarator, span(type));
  }

  Specifiers specifiers(OpenClParser.SpecifiersContext specifiers) {
    List<OpenClParser.AttributeListContext> own = specifiers.attributes;
    List<TypeSpecifier> types = List.of();
    if (specifiers.name != null) {
      Span span = span(specifiers.name);
      types =
          List.of(
              switch (specifiers.name.getType()) {
                case OpenClParser.UNKNOWN_TYPE -> new TypeSpecifier.Erroneous(span);
                case OpenClParser.AUTO_TYPE -> new TypeSpecifier.Deduced(span);
                default -> new TypeSpecifier.Named(specifiers.name.getText(), span);
              });
    } else if (specifiers.aggregate != null) {
      types =
          List.of(structure(specifiers.aggregate, takeAdjoining(specifiers.aggregate.body, own)));
    } else if (specifiers.enumerated != null) {
      types =
          List.of(
              enumeration(specifiers.enumerated, takeAdjoining(specifiers.enumerated.body, own)));
    } else if (specifiers.query != null) {
      types = List.of(typeOf(specifiers.query));
    }
    return new Specifiers(
        TreeBuilder.keywords(specifiers.keywords), types, attributes(own), span(specifiers));
  }

  /** Returns a new list of all the attributes in some lists. */
  List<Attribute> attributes(List<OpenClParser.AttributeListContext> lists) {
    List<Attribute> attributes = new ArrayList<>();
    for (OpenClParser.AttributeListContext list : lists) {
      if (list.group != null) {
        attributes.addAll(attributes(list.group));
      } else {
        attributes.add(attribute("aligned", list.alignment, span(list)));
      }
    }
    return attributes;
  }

  List<Attribute> attributes(OpenClParser.AttributeGroupContext group) {
    List<Attribute> attributes = new ArrayList<>();
    for (OpenClParser.AttributeContext item : group.items) {
      String name = item.name.getText();
      if (name.length() > 4 && name.startsWith("__") && name.endsWith("__")) {
        name = name.substring(2, name.length() - 2);
      }
      attributes.add(attribute(name, item.arguments, span(item)));
    }
    return attributes;
  }

  private Attribute attribute(
      String name, OpenClParser.@Nullable AttributeArgumentsContext arguments, Span span) {
    if (arguments == null) {
      return new Attribute(name, List.of(), null, span);
    }
    TypeName type = arguments.type == null ? null : typeName(arguments.type);
    return new Attribute(name, tree.expressions().list(arguments.values), type, span);
  }

  /** Removes and returns the attributes right after a closing brace, which belong to the type. */
  private List<Attribute> takeAdjoining(
      @Nullable ParserRuleContext body, List<OpenClParser.AttributeListContext> lists) {
    List<OpenClParser.AttributeListContext> adjoining = new ArrayList<>();
    ParserRuleContext previous = body;
    for (OpenClParser.AttributeListContext list : lists) {
      if (previous != null
          && list.group != null
          && list.start.getTokenIndex() == previous.stop.getTokenIndex() + 1) {
        adjoining.add(list);
        previous = list;
      }
    }
    lists.removeAll(new HashSet<>(adjoining));
    return attributes(adjoining);
  }

  private TypeSpecifier structure(
      OpenClParser.StructureContext structure, List<Attribute> trailing) {
    List<Declaration> members = null;
    if (structure.body != null) {
      members = new ArrayList<>();
      for (OpenClParser.MemberContext item : structure.body.items) {
        Declaration member = tree.declarations().member(item);
        if (member != null) {
          members.add(member);
        }
      }
    }
    List<Attribute> attributes = attributes(structure.attributes);
    attributes.addAll(trailing);
    return new TypeSpecifier.Struct(
        structure.keyword.getType() == OpenClParser.UNION,
        TreeBuilder.optionalIdentifier(structure.tag),
        members,
        attributes,
        span(structure));
  }

  private TypeSpecifier enumeration(
      OpenClParser.EnumerationContext enumeration, List<Attribute> trailing) {
    List<TypeSpecifier.Enumerator> enumerators = null;
    if (enumeration.body != null) {
      enumerators = new ArrayList<>();
      for (OpenClParser.EnumeratorContext item : enumeration.body.items) {
        Expression value = tree.expressions().optional(item.value);
        enumerators.add(new TypeSpecifier.Enumerator(TreeBuilder.identifier(item.name), value));
      }
    }
    List<Attribute> attributes = attributes(enumeration.attributes);
    attributes.addAll(trailing);
    return new TypeSpecifier.Enumeration(
        TreeBuilder.optionalIdentifier(enumeration.tag),
        enumeration.base == null ? null : base(enumeration.base),
        enumerators,
        attributes,
        span(enumeration));
  }

  private static Specifiers base(OpenClParser.EnumerationBaseContext base) {
    List<TypeSpecifier> types =
        base.name == null
            ? List.of()
            : List.of(new TypeSpecifier.Named(base.name.getText(), span(base.name)));
    return new Specifiers(TreeBuilder.keywords(base.keywords), types, List.of(), span(base));
  }

  private TypeSpecifier typeOf(OpenClParser.TypeOfContext query) {
    return query.type != null
        ? new TypeSpecifier.TypeOfType(typeName(query.type), span(query))
        : new TypeSpecifier.TypeOfExpression(tree.expressions().comma(query.value), span(query));
  }
}
