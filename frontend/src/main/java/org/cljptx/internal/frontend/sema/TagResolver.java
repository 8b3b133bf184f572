package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.PREVIOUS_DECLARATION;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TAG_MISMATCH;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_FEATURE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.jspecify.annotations.Nullable;

/** Declares and finds the tags of structs, unions and enumerations. */
final class TagResolver {
  private static final String ENUM = "enum";

  private final Context context;
  private final MemberChecker members;
  private final EnumeratorChecker enumerators;

  /** The enumerations without a definition yet to which a pointer type has been formed. */
  private final Set<String> pointedTo = new HashSet<>();

  TagResolver(Context context) {
    this.context = context;
    members = new MemberChecker(context);
    enumerators = new EnumeratorChecker(context);
  }

  QualType resolve(TypeSpecifier.Struct syntax, boolean standsAlone) {
    String keyword = syntax.isUnion() ? "union" : "struct";
    Identifier name = syntax.tag();
    boolean isDefinition = syntax.members() != null;
    Scopes.Tag earlier = find(name, isDefinition || standsAlone);
    if (name != null && earlier != null && !fits(earlier, keyword, name, isDefinition)) {
      return QualType.ERROR;
    }
    QualType type =
        earlier != null
            ? earlier.type()
            : QualType.of(new RecordType(syntax.isUnion(), name == null ? null : name.name()));
    List<Attribute> attributes = gather(earlier, syntax.attributes());
    declare(name, earlier, keyword, type, isDefinition, attributes);
    if (syntax.members() != null) {
      members.complete((RecordType) type.type(), syntax.members(), attributes, syntax.span());
    }
    return type;
  }

  QualType resolve(TypeSpecifier.Enumeration syntax) {
    Identifier name = syntax.tag();
    boolean isDefinition = syntax.enumerators() != null;
    Scopes.Tag earlier = find(name, isDefinition || syntax.base() != null);
    if (name != null && earlier != null && !fits(earlier, ENUM, name, isDefinition)) {
      return QualType.ERROR;
    }
    List<Attribute> attributes = gather(earlier, syntax.attributes());
    ScalarType base = syntax.base() == null ? null : baseType(syntax.base());
    if (syntax.enumerators() == null) {
      // GNU C lets an enumeration be named before its values are.
      QualType type =
          earlier != null ? earlier.type() : named(name, base != null ? base : ScalarType.UINT, 0);
      declare(name, earlier, ENUM, type, /* isDefinition= */ false, attributes);
      return type;
    }
    Attributes asked =
        context.types().attributes().resolve(attributes, AttributeResolver.Subject.TAG);
    ScalarType holder =
        base != null
            ? enumerators.declareAs(syntax.enumerators(), base)
            : enumerators.declare(syntax.enumerators(), asked.isPacked());
    boolean isPointedTo = name != null && earlier != null && pointedTo.remove(name.name());
    if (name != null && earlier != null && earlier.type().type() != holder) {
      context.scopes().completeTypedefs(name.name(), holder);
      if (isPointedTo) {
        context.report(
            UNSUPPORTED_FEATURE,
            name.span(),
            "pointers to an enumeration before its definition, unless its type is 'uint'");
      }
    }
    QualType type = named(name, holder, asked.alignment());
    declare(name, earlier, ENUM, type, /* isDefinition= */ true, attributes);
    return type;
  }

  /** Notes that a pointer to a type exists, which a later definition could not change. */
  void notePointerTo(QualType pointee) {
    String tag = pointee.alias() == null ? null : pointee.alias().enumeration();
    Scopes.Tag found = tag == null ? null : context.scopes().findTag(tag);
    if (tag != null && found != null && !found.isDefined()) {
      pointedTo.add(tag);
    }
  }

  private @Nullable ScalarType baseType(Specifiers syntax) {
    QualType type = context.types().resolve(syntax, /* standsAlone= */ false).type();
    if (type.type() instanceof ScalarType scalar && scalar.isInteger()) {
      return scalar;
    }
    if (!type.type().isError()) {
      context.report(TYPE_NOT_ALLOWED, syntax.span(), type, "an enumeration");
    }
    return null;
  }

  private static QualType named(@Nullable Identifier tag, ScalarType holder, int alignment) {
    QualType.Alias alias =
        tag == null
            ? QualType.Alias.of(holder.toString())
            : QualType.Alias.ofEnumeration(tag.name());
    QualType type = QualType.of(holder);
    return tag == null && alignment == 0
        ? type
        : type.named(alias.renamed(alias.name(), alignment));
  }

  /** The attributes of a declaration count for the definition that follows it. */
  private static List<Attribute> gather(Scopes.@Nullable Tag earlier, List<Attribute> written) {
    return earlier == null
        ? written
        : Stream.concat(earlier.attributes().stream(), written.stream()).toList();
  }

  private void declare(
      @Nullable Identifier name,
      Scopes.@Nullable Tag earlier,
      String keyword,
      QualType type,
      boolean isDefinition,
      List<Attribute> attributes) {
    if (name != null
        && (earlier == null
            || (!earlier.isDefined()
                && context.scopes().findTagInInnermost(name.name()) != null))) {
      context
          .scopes()
          .declareTag(
              name.name(), new Scopes.Tag(keyword, type, isDefinition, attributes, name.span()));
    }
  }

  private Scopes.@Nullable Tag find(@Nullable Identifier name, boolean inInnermostOnly) {
    if (name == null) {
      return null;
    }
    Scopes scopes = context.scopes();
    return inInnermostOnly ? scopes.findTagInInnermost(name.name()) : scopes.findTag(name.name());
  }

  private boolean fits(Scopes.Tag earlier, String keyword, Identifier name, boolean isDefinition) {
    if (!earlier.keyword().equals(keyword)) {
      context
          .report(TAG_MISMATCH, name.span(), name.name())
          .note(PREVIOUS_DECLARATION, earlier.span());
      return false;
    }
    if (isDefinition && earlier.isDefined()) {
      context.scopes().reportRedefinition(name, earlier.span());
      return false;
    }
    return true;
  }
}
