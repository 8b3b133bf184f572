package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CANNOT_INITIALIZE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.PREVIOUS_DECLARATION;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.DECLARES_NOTHING;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.DUPLICATE_MEMBER;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.FLEXIBLE_NOT_LAST;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_TOO_LARGE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_IN_OPENCL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordLayout;
import org.cljptx.internal.frontend.types.RecordType;

/** Checks the members of a struct or union, and lays them out. */
final class MemberChecker {
  private record Member(String name, QualType type, Attributes attributes, Span span) {}

  private final Context context;

  MemberChecker(Context context) {
    this.context = context;
  }

  void complete(RecordType record, List<Declaration> body, List<Attribute> written, Span span) {
    // A pragma among the members counts only for the records that begin after it.
    int packLimit = context.pragmas().packLimit();
    List<Member> members = new ArrayList<>();
    for (Declaration declaration : body) {
      if (declaration instanceof Declaration.Variables variables) {
        collect(variables, members);
      } else if (declaration instanceof Declaration.Erroneous erroneous) {
        for (Identifier name : erroneous.names()) {
          members.add(new Member(name.name(), QualType.ERROR, Attributes.NONE, name.span()));
        }
      } else {
        context.declarations().check(declaration);
      }
    }
    reportDuplicates(members);
    Attributes attributes =
        context.types().attributes().resolve(written, AttributeResolver.Subject.TAG);
    RecordLayout layout = new RecordLayout(record, attributes.isPacked(), packLimit);
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      boolean mayBeFlexible = !record.isUnion() && i > 0 && i == members.size() - 1;
      QualType type =
          member.type().type().isComplete() || mayBeFlexible
              ? member.type()
              : context.invalidType(FLEXIBLE_NOT_LAST, member.span());
      Attributes own = member.attributes();
      layout.add(member.name(), type, own.isPacked(), own.alignment(), member.span());
    }
    layout.finish(attributes.alignment());
    if (record.size() > Limits.TYPE_BYTES) {
      context.report(TYPE_TOO_LARGE, span, "struct", Limits.TYPE_BYTES);
    }
  }

  private void collect(Declaration.Variables syntax, List<Member> members) {
    TypeResolver types = context.types();
    Specified specified = types.resolve(syntax.specifiers(), /* standsAlone= */ false);
    specified.allowOnly(context, "a member");
    if (syntax.items().isEmpty()) {
      if (specified.type().type() instanceof RecordType && isAnonymousRecord(syntax.specifiers())) {
        Attributes attributes =
            types.attributes().resolve(specified.attributes(), AttributeResolver.Subject.MEMBER);
        members.add(
            new Member(
                "",
                types.rules().member(specified.type(), syntax.span()),
                attributes,
                syntax.span()));
      } else if (!specified.type().type().isError()) {
        context.report(DECLARES_NOTHING, syntax.span());
      }
    }
    for (Declaration.Item item : syntax.items()) {
      Declarator declarator = item.declarator();
      if (item.bitWidth() != null) {
        context.report(UNSUPPORTED_IN_OPENCL, item.bitWidth().span(), "bit-fields");
      }
      if (item.initializer() != null) {
        context.report(CANNOT_INITIALIZE, item.initializer().span(), "a member");
      }
      Identifier name = declarator.name();
      if (name != null) {
        QualType type =
            types.rules().member(types.derive(specified.type(), declarator).type(), name.span());
        Attributes attributes =
            types
                .attributes()
                .resolve(specified.attributesWith(declarator), AttributeResolver.Subject.MEMBER);
        members.add(new Member(name.name(), type, attributes, name.span()));
      }
    }
  }

  private static boolean isAnonymousRecord(Specifiers specifiers) {
    return specifiers.types().get(0) instanceof TypeSpecifier.Struct struct && struct.tag() == null;
  }

  private void reportDuplicates(List<Member> members) {
    Map<String, Span> seen = new HashMap<>();
    for (Member member : members) {
      Set<String> names =
          member.name().isEmpty() && member.type().type() instanceof RecordType inner
              ? inner.memberNames()
              : Set.of(member.name());
      for (String name : names) {
        Span previous = seen.putIfAbsent(name, member.span());
        if (previous != null) {
          context
              .report(DUPLICATE_MEMBER, member.span(), name)
              .note(PREVIOUS_DECLARATION, previous);
        }
      }
    }
  }
}
