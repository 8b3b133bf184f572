package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.TypeDiagnostic.DEDUCTION_MISMATCH;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.NEGATIVE_LENGTH;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPACE_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_IN_OPENCL;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.VARIABLE_LENGTH_ARRAY;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeName;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Applies declarators to the types that specifiers name. */
final class TypeResolver {
  private static final Set<AddressSpace> SHARED_SPACES =
      Set.of(AddressSpace.GLOBAL, AddressSpace.LOCAL, AddressSpace.CONSTANT);

  /**
   * The type of a declarator and, if it ends in a parameter list, the parameters and their scope.
   */
  record Declared(
      QualType type, @Nullable List<VariableSymbol> parameters, Scopes.@Nullable Scope scope) {
    Declared(QualType type) {
      this(type, null, null);
    }
  }

  private final Context context;
  private final TagResolver tags;
  private final SpecifierResolver specifiers;
  private final AttributeResolver attributes;
  private final TypeAttributes typeAttributes;
  private final TypeRules rules;

  TypeResolver(Context context) {
    this.context = context;
    typeAttributes = new TypeAttributes(context);
    tags = new TagResolver(context);
    specifiers = new SpecifierResolver(context, typeAttributes, tags);
    attributes = new AttributeResolver(context);
    rules = new TypeRules(context);
  }

  AttributeResolver attributes() {
    return attributes;
  }

  TypeRules rules() {
    return rules;
  }

  Specified resolve(Specifiers syntax, boolean standsAlone) {
    return specifiers.resolve(syntax, standsAlone);
  }

  /** Resolves specifiers with {@code __auto_type} for a variable that is given {@code value}. */
  Specified deduce(Specifiers syntax, Identifier name, Declarator declarator, Type value) {
    QualType base = QualType.of(value);
    for (Declarator.Derivation step : declarator.derivations()) {
      if (step instanceof Declarator.Pointer && base.type() instanceof PointerType pointer) {
        base = pointer.pointee();
      } else if (!base.type().isError()) {
        base = context.invalidType(DEDUCTION_MISMATCH, name.span(), name.name(), value);
      }
    }
    return specifiers.resolveAs(syntax, base);
  }

  QualType resolve(TypeName syntax) {
    Specified specified = specifiers.resolve(syntax.specifiers(), /* standsAlone= */ false);
    specified.allowOnly(context, "a type name");
    return derive(specified.type(), syntax.declarator()).type();
  }

  Declared derive(QualType base, Declarator declarator) {
    Declared result = new Declared(typeAttributes.vectorize(base, declarator.attributes()));
    for (Declarator.Derivation derivation : declarator.derivations()) {
      QualType type = result.type();
      if (derivation instanceof Declarator.Pointer pointer) {
        QualType placed = typeAttributes.place(pointerTo(type, pointer.span()), pointer.spaces());
        result = new Declared(specifiers.qualify(placed, pointer.qualifiers()));
      } else if (derivation instanceof Declarator.Array array) {
        result = new Declared(arrayOf(type, array));
      } else {
        result = function(type, (Declarator.Parameters) derivation);
      }
    }
    QualType placed = typeAttributes.place(result.type(), declarator.attributes());
    return new Declared(placed, result.parameters(), result.scope());
  }

  private QualType pointerTo(QualType pointee, Span span) {
    Type type = pointee.type();
    if (type instanceof FunctionType) {
      return context.invalidType(UNSUPPORTED_IN_OPENCL, span, "function pointers");
    }
    if (type instanceof ImageType || type == SpecialType.SAMPLER) {
      return context.invalidType(TYPE_NOT_ALLOWED, span, type, "the target of a pointer");
    }
    if (MatrixType.isIn(type) && SHARED_SPACES.contains(pointee.space())) {
      return context.invalidType(SPACE_NOT_ALLOWED, span, "'" + type + "'", pointee.space());
    }
    tags.notePointerTo(pointee);
    return type.isError()
        ? QualType.ERROR
        : QualType.of(new PointerType(pointee.inByDefault(context.defaultPointeeSpace())));
  }

  private QualType arrayOf(QualType element, Declarator.Array syntax) {
    OptionalLong length =
        syntax.length() == null
            ? OptionalLong.of(ArrayType.UNKNOWN_LENGTH)
            : length(syntax.length());
    if (length.isEmpty() || !rules.isElement(element, length.getAsLong(), syntax.span())) {
      return QualType.ERROR;
    }
    return element.withType(new ArrayType(element.unqualified(), length.getAsLong()));
  }

  private OptionalLong length(Expression syntax) {
    Expr value = context.expressions().value(syntax);
    if (!value.type().isInteger()) {
      return context.expressions().integerConstant(value, "an array length");
    }
    OptionalLong length = ConstantEvaluator.integer(value);
    if (length.isEmpty()) {
      context.report(VARIABLE_LENGTH_ARRAY, value.span());
    } else if (length.getAsLong() < 0) {
      context.report(NEGATIVE_LENGTH, value.span(), length.getAsLong());
      return OptionalLong.empty();
    }
    return length;
  }

  private Declared function(QualType result, Declarator.Parameters syntax) {
    List<VariableSymbol> parameters = new ArrayList<>();
    List<QualType> types = new ArrayList<>();
    Scopes.Scope scope = context.scopes().enter();
    for (Declarator.Parameter parameter : syntax.parameters()) {
      VariableSymbol symbol = parameter(parameter, syntax.parameters().size() == 1);
      if (symbol != null) {
        parameters.add(symbol);
        types.add(symbol.type().unqualified());
      }
    }
    context.scopes().leave();
    Type checked = rules.result(result, syntax.span());
    return new Declared(
        QualType.of(new FunctionType(checked, types, syntax.isVariadic())), parameters, scope);
  }

  /** Null for the {@code void} that stands for no parameters. */
  private @Nullable VariableSymbol parameter(Declarator.Parameter syntax, boolean isOnlyOne) {
    Specified specified = specifiers.resolve(syntax.specifiers(), /* standsAlone= */ false);
    specified.allowOnly(context, "a parameter");
    Declarator declarator = syntax.declarator();
    Identifier name = declarator.name();
    QualType type = derive(specified.type(), declarator).type();
    if (type.type().isVoid() && name == null && isOnlyOne) {
      return null;
    }
    Span span = name != null ? name.span() : syntax.specifiers().span();
    boolean isArray = type.type() instanceof ArrayType;
    if (type.type() instanceof ArrayType array) {
      type =
          specifiers.qualify(
              pointerTo(type.qualify(array.element()), span), bracketQualifiers(declarator));
    }
    VariableSymbol symbol =
        VariableSymbol.automatic(
            name == null ? "" : name.name(), rules.parameter(type, span), span);
    symbol.requestAlignment(
        attributes
            .resolve(specified.attributesWith(declarator), AttributeResolver.Subject.VARIABLE)
            .alignment());
    symbol.markUsed();
    if (isArray) {
      symbol.markArrayParameter();
    }
    if (name != null && !context.scopes().declare(name, new Binding.Variable(symbol))) {
      symbol = VariableSymbol.automatic("", symbol.type(), span);
      symbol.markUsed();
    }
    return symbol;
  }

  /** The qualifiers in {@code a[const]}, which go to the pointer that the array becomes. */
  private static List<Keyword> bracketQualifiers(Declarator declarator) {
    List<Declarator.Derivation> steps = declarator.derivations();
    List<Keyword> qualifiers = new ArrayList<>();
    if (!steps.isEmpty() && steps.get(steps.size() - 1) instanceof Declarator.Array array) {
      for (Keyword keyword : array.keywords()) {
        if (keyword.kind() != Keyword.Kind.STATIC) {
          qualifiers.add(keyword);
        }
      }
    }
    return qualifiers;
  }
}
