package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NEEDS_VERSION;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.UNDECLARED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.ACCESS_NEEDS_IMAGE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.CANNOT_DEDUCE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.LONG_LONG;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.RESTRICT_NEEDS_POINTER;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPECIFIER_CONFLICT;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPECIFIER_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_IN_OPENCL;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;

/** Works out the type and the storage class that declaration specifiers name. */
final class SpecifierResolver {
  private final Context context;
  private final TagResolver tags;
  private final TypeAttributes typeAttributes;

  SpecifierResolver(Context context, TypeAttributes typeAttributes, TagResolver tags) {
    this.typeAttributes = typeAttributes;
    this.context = context;
    this.tags = tags;
  }

  /** {@code standsAlone} says that no declarator follows, as in {@code struct s;}. */
  Specified resolve(Specifiers syntax, boolean standsAlone) {
    return resolve(syntax, specifier -> resolve(specifier, standsAlone));
  }

  /** Resolves specifiers in which {@code __auto_type} has been found to mean {@code deduced}. */
  Specified resolveAs(Specifiers syntax, QualType deduced) {
    return resolve(syntax, specifier -> deduced);
  }

  private Specified resolve(Specifiers syntax, Function<TypeSpecifier, QualType> meaning) {
    List<Keyword> storage = new ArrayList<>();
    List<Keyword> qualifiers = new ArrayList<>();
    List<Keyword> typeWords = new ArrayList<>();
    for (Keyword keyword : syntax.keywords()) {
      switch (keyword.kind()) {
        case AUTO, REGISTER ->
            context.report(UNSUPPORTED_IN_OPENCL, keyword.span(), "'" + keyword.kind() + "'");
        case TYPEDEF, EXTERN, STATIC, KERNEL, INLINE, NORETURN ->
            addUnlessInConflict(storage, keyword);
        case VOID, BOOL, CHAR, SHORT, INT, LONG, INT128, HALF, FLOAT, DOUBLE, SIGNED, UNSIGNED ->
            addUnlessInConflict(typeWords, keyword);
        default -> qualifiers.add(keyword);
      }
    }
    QualType type =
        syntax.types().isEmpty()
            ? fromKeywords(typeWords, syntax.span())
            : meaning.apply(syntax.types().get(0));
    List<Attribute> attributes = syntax.attributes();
    type = typeAttributes.place(typeAttributes.vectorize(type, attributes), attributes);
    return new Specified(qualify(type, qualifiers), storage, attributes);
  }

  private void addUnlessInConflict(List<Keyword> earlier, Keyword keyword) {
    for (Keyword other : earlier) {
      if (!goTogether(other.kind(), keyword.kind()) && !goTogether(keyword.kind(), other.kind())) {
        context.report(SPECIFIER_CONFLICT, keyword.span(), keyword.kind(), other.kind());
        return;
      }
    }
    earlier.add(keyword);
  }

  private static boolean goTogether(Keyword.Kind first, Keyword.Kind second) {
    return switch (first) {
      case KERNEL, INLINE, NORETURN -> true;
      case EXTERN, STATIC -> first == second;
      case SIGNED, UNSIGNED ->
          first == second
              || second == Keyword.Kind.CHAR
              || second == Keyword.Kind.SHORT
              || second == Keyword.Kind.INT
              || second == Keyword.Kind.LONG
              || second == Keyword.Kind.INT128;
      case SHORT -> second == Keyword.Kind.INT;
      case LONG -> second == Keyword.Kind.INT || second == first || second == Keyword.Kind.DOUBLE;
      default -> false;
    };
  }

  private QualType fromKeywords(List<Keyword> words, Span span) {

    Set<Keyword.Kind> kinds = EnumSet.noneOf(Keyword.Kind.class);
    for (Keyword word : words) {
      kinds.add(word.kind());
    }
    if (kinds.contains(Keyword.Kind.LONG) && kinds.contains(Keyword.Kind.DOUBLE)) {
      return context.invalidType(UNSUPPORTED_IN_OPENCL, span, "'long double'");
    }
    boolean isSigned = !kinds.contains(Keyword.Kind.UNSIGNED);
    Type type = ScalarType.integer(Integer.BYTES, isSigned);
    for (Keyword.Kind kind : kinds) {
      type =
          switch (kind) {
            case VOID -> SpecialType.VOID;
            case BOOL -> ScalarType.BOOL;
            case CHAR -> ScalarType.integer(Byte.BYTES, isSigned);
            case SHORT -> ScalarType.integer(Short.BYTES, isSigned);
            case LONG -> longType(words, isSigned);
            case INT128 -> isSigned ? ScalarType.INT128 : ScalarType.UINT128;
            case HALF -> ScalarType.HALF;
            case FLOAT -> ScalarType.FLOAT;
            case DOUBLE -> ScalarType.DOUBLE;
            default -> type;
          };
    }
    return QualType.of(type);
  }

  private ScalarType longType(List<Keyword> words, boolean isSigned) {
    List<Keyword> longs = words.stream().filter(word -> word.kind() == Keyword.Kind.LONG).toList();
    if (longs.size() == 1) {
      return ScalarType.integer(Long.BYTES, isSigned);
    }
    ScalarType type = isSigned ? ScalarType.LONG_LONG : ScalarType.ULONG_LONG;
    if (longs.size() == 2) {
      context.report(
          LONG_LONG,
          longs.get(1).span(),
          type,
          type.withoutLongLong(),
          ScalarType.integer(type.size(), isSigned));
    } else {
      context.report(SPECIFIER_CONFLICT, longs.get(2).span(), Keyword.Kind.LONG, "long long");
    }
    return type;
  }

  private QualType resolve(TypeSpecifier specifier, boolean standsAlone) {
    if (specifier instanceof TypeSpecifier.Named named) {
      return typedef(named);
    } else if (specifier instanceof TypeSpecifier.Struct struct) {
      return tags.resolve(struct, standsAlone);
    } else if (specifier instanceof TypeSpecifier.Enumeration enumeration) {
      return tags.resolve(enumeration);
    } else if (specifier instanceof TypeSpecifier.TypeOfType typeOf) {
      return context.types().resolve(typeOf.operand());
    } else if (specifier instanceof TypeSpecifier.TypeOfExpression typeOf) {
      // The address space belongs to the object: "typeof(*p) x" declares a private x.
      Operand operand = context.expressions().unevaluated(typeOf.operand());
      return operand instanceof Place place
          ? place.qualType().in(AddressSpace.UNSPECIFIED)
          : QualType.of(operand.type());
    } else if (specifier instanceof TypeSpecifier.Deduced) {
      return context.invalidType(CANNOT_DEDUCE, specifier.span());
    }
    return QualType.ERROR;
  }

  private QualType typedef(TypeSpecifier.Named syntax) {
    Binding binding = context.scopes().find(syntax.name());
    if (binding instanceof Binding.Typedef typedef) {
      return typedef.type();
    }
    if (binding instanceof Binding.Erroneous) {
      return QualType.ERROR;
    }
    QualType builtin = binding == null ? context.builtinTypes().find(syntax.name()) : null;
    return builtin != null
        ? builtin
        : context.invalidType(UNDECLARED, syntax.span(), syntax.name());
  }

  /** Applies qualifiers, address spaces and access qualifiers to a type. */
  QualType qualify(QualType base, List<Keyword> keywords) {
    QualType type = base;
    for (Keyword keyword : keywords) {
      if (type.type().isError()) {
        break;
      }
      type =
          switch (keyword.kind()) {
            case CONST -> type.withConst();
            case VOLATILE -> type.withVolatile();
            case RESTRICT -> restrict(type, keyword);
            case GLOBAL -> place(type, AddressSpace.GLOBAL, keyword);
            case LOCAL -> place(type, AddressSpace.LOCAL, keyword);
            case CONSTANT -> place(type, AddressSpace.CONSTANT, keyword);
            case PRIVATE -> place(type, AddressSpace.PRIVATE, keyword);
            case GENERIC -> place(type, AddressSpace.GENERIC, keyword);
            case READ_ONLY, WRITE_ONLY, READ_WRITE -> access(type, keyword, keywords);
            default ->
                context.invalidType(
                    SPECIFIER_NOT_ALLOWED, keyword.span(), keyword.kind(), "a pointer");
          };
    }
    return type;
  }

  private QualType restrict(QualType type, Keyword keyword) {
    return TypeRules.innermostElement(type.type()) instanceof PointerType
        ? type.withRestrict()
        : context.invalidType(RESTRICT_NEEDS_POINTER, keyword.span(), type);
  }

  private QualType place(QualType type, AddressSpace space, Keyword keyword) {
    if (space == AddressSpace.GENERIC && context.defaultPointeeSpace() != space) {
      return context.invalidType(
          NEEDS_VERSION, keyword.span(), space, LanguageVersion.CL_2_0.spelling());
    }
    return typeAttributes.place(type, space, keyword.span());
  }

  private QualType access(QualType type, Keyword keyword, List<Keyword> all) {
    if (!(type.type() instanceof ImageType image)) {
      context.report(ACCESS_NEEDS_IMAGE, keyword.span(), keyword.kind());
      return type;
    }
    ImageType.Access access = ImageType.Access.valueOf(keyword.kind().name());
    if (access == ImageType.Access.READ_WRITE
        && !context.options().has(Extension.FEATURE_READ_WRITE_IMAGES)) {
      return context.invalidType(
          NEEDS_VERSION, keyword.span(), keyword.kind(), LanguageVersion.CL_2_0.spelling());
    }
    // Read-only is also what an image is before any qualifier.
    boolean isSettled =
        image.access() != ImageType.Access.READ_ONLY
            || all.subList(0, all.indexOf(keyword)).stream()
                .anyMatch(earlier -> earlier.kind() == Keyword.Kind.READ_ONLY);
    return isSettled && access != image.access()
        ? context.invalidType(SPECIFIER_CONFLICT, keyword.span(), access, image.access())
        : type.withType(new ImageType(image.shape(), access));
  }
}
