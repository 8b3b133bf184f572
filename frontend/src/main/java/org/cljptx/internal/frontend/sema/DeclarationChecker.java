package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CANNOT_INITIALIZE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.STATIC_ASSERTION;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.CANNOT_DEDUCE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.DECLARES_NOTHING;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.MISPLACED_ATTRIBUTE;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.ast.Specifiers;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.jspecify.annotations.Nullable;

/** Hands each declarator to the checker of what it declares, and checks typedefs itself. */
final class DeclarationChecker {
  private final Context context;
  private final VariableChecker variables;
  private final FunctionChecker functions;

  DeclarationChecker(Context context) {
    this.context = context;
    variables = new VariableChecker(context);
    functions = new FunctionChecker(context);
  }

  /** Returns what must happen at run time where a declaration in a function stands. */
  List<Stmt> check(Declaration syntax) {
    if (syntax instanceof Declaration.Variables declaration) {
      return declareAll(declaration);
    } else if (syntax instanceof Declaration.FunctionDefinition definition) {
      functions.define(definition);
    } else if (syntax instanceof Declaration.StaticAssertion assertion) {
      check(assertion);
    } else if (syntax instanceof Declaration.ExtensionPragma pragma) {
      context.pragmas().apply(pragma);
    } else if (syntax instanceof Declaration.PackPragma pragma) {
      context.pragmas().apply(pragma);
    } else if (syntax instanceof Declaration.ContractPragma pragma) {
      context.pragmas().setMayContract(pragma.on());
    } else {
      ((Declaration.Erroneous) syntax).names().forEach(this::excuse);
    }
    return List.of();
  }

  TranslationUnit finish() {
    return new TranslationUnit(functions.definitions(), variables.finish());
  }

  /** Text that did not parse may have used a name, declared it, or made it a label. */
  private void excuse(Identifier name) {
    Binding binding = context.scopes().find(name.name());
    if (binding instanceof Binding.Variable variable) {
      variable.symbol().markUsed();
    } else if (binding == null && context.builtinTypes().find(name.name()) == null) {
      context.scopes().declareErroneous(name);
    }
    FunctionBody body = context.body();
    if (body != null) {
      body.markIncomplete();
    }
  }

  private void check(Declaration.StaticAssertion assertion) {
    OptionalLong holds =
        context.expressions().integerConstant(assertion.condition(), "a static assertion");
    if (holds.orElse(1) == 0) {
      String message = assertion.message() == null ? "" : ": " + assertion.message();
      context.report(STATIC_ASSERTION, assertion.condition().span(), message);
    }
  }

  private List<Stmt> declareAll(Declaration.Variables syntax) {
    if (typeSpecifier(syntax.specifiers()) instanceof TypeSpecifier.Deduced
        && !syntax.items().isEmpty()) {
      return declareDeduced(syntax);
    }
    Specified specified = context.types().resolve(syntax.specifiers(), syntax.items().isEmpty());
    if (syntax.items().isEmpty()) {
      checkLoneSpecifiers(syntax.specifiers(), specified);
    }
    List<Stmt> statements = new ArrayList<>();
    for (Declaration.Item item : syntax.items()) {
      Identifier name = item.declarator().name();
      if (name == null) {
        context.report(DECLARES_NOTHING, syntax.span());
        continue;
      }
      TypeResolver.Declared declared = context.types().derive(specified.type(), item.declarator());
      if (specified.has(Keyword.Kind.TYPEDEF)) {
        refuseInitializer(item, "a typedef");
        declareTypedef(name, declared.type(), specified, item.declarator());
      } else if (declared.type().type() instanceof FunctionType) {
        refuseInitializer(item, "a function");
        functions.declare(name, declared, specified, item);
      } else {
        Stmt statement =
            variables.declare(
                name,
                declared.type(),
                specified,
                item.declarator(),
                InitialValue.of(item.initializer()));
        if (statement != null) {
          statements.add(statement);
        }
      }
    }
    return statements;
  }

  /** As in GCC, a variable is not yet in scope in the initialiser that gives it its type. */
  private List<Stmt> declareDeduced(Declaration.Variables syntax) {
    List<Stmt> statements = new ArrayList<>();
    for (Declaration.Item item : syntax.items()) {
      Declarator declarator = item.declarator();
      Identifier name = requireNonNull(declarator.name());
      if (!(item.initializer() instanceof Expression initializer)) {
        context.report(CANNOT_DEDUCE, name.span());
        context.scopes().declareErroneous(name);
        continue;
      }
      Expr value = context.expressions().value(initializer);
      Specified specified =
          context.types().deduce(syntax.specifiers(), name, declarator, value.type());
      QualType type = context.types().derive(specified.type(), declarator).type();
      Stmt statement =
          variables.declare(
              name, type, specified, declarator, new InitialValue(initializer, value));
      if (statement != null) {
        statements.add(statement);
      }
    }
    return statements;
  }

  private static @Nullable TypeSpecifier typeSpecifier(Specifiers syntax) {
    return syntax.types().isEmpty() ? null : syntax.types().get(0);
  }

  private void checkLoneSpecifiers(Specifiers syntax, Specified specified) {
    TypeSpecifier type = typeSpecifier(syntax);
    if (type instanceof TypeSpecifier.Struct || type instanceof TypeSpecifier.Enumeration) {
      for (Attribute attribute : specified.attributes()) {
        String subject = "a type when written before 'struct', 'union' or 'enum'";
        context.report(MISPLACED_ATTRIBUTE, attribute.span(), attribute.name(), subject);
      }
    } else if (!specified.type().type().isError()) {
      context.report(DECLARES_NOTHING, syntax.span());
    }
  }

  private void refuseInitializer(Declaration.Item item, String subject) {
    if (item.initializer() != null) {
      context.report(CANNOT_INITIALIZE, item.initializer().span(), subject);
    }
  }

  private void declareTypedef(
      Identifier name, QualType type, Specified specified, Declarator declarator) {
    specified.allowOnly(context, "a typedef", Keyword.Kind.TYPEDEF);
    Attributes attributes =
        context
            .types()
            .attributes()
            .resolve(specified.attributesWith(declarator), AttributeResolver.Subject.TYPEDEF);

    if (type.type().isError()) {
      context.scopes().declareErroneous(name);
      return;
    }
    if (type.type() instanceof RecordType record) {
      record.adoptName(name.name());
    }
    QualType.Alias earlier = type.alias() != null ? type.alias() : QualType.Alias.of("");
    QualType named = type.named(earlier.renamed(name.name(), attributes.alignment()));
    context.scopes().declare(name, new Binding.Typedef(named, name.span()));
  }
}
