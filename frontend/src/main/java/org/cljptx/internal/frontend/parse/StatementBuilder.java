package org.cljptx.internal.frontend.parse;

import static org.cljptx.internal.frontend.parse.TreeBuilder.span;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.ast.Statement;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.diag.SlipDiagnostic;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Builds statements. */
final class StatementBuilder {
  private final TreeBuilder tree;

  StatementBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  Statement.Compound block(OpenClParser.BlockContext block) {
    List<Statement> statements = new ArrayList<>(block.items.size());
    for (OpenClParser.LocalLabelsContext labels : block.labels) {
      statements.add(
          new Statement.LocalLabels(
              labels.names.stream().map(TreeBuilder::identifier).toList(), span(labels)));
    }
    OpenClParser.ForStatementContext loopBefore = null;
    for (OpenClParser.BlockItemContext item : block.items) {
      if (loopBefore != null && item.start.getType() == OpenClParser.LEFT_BRACE) {
        warnIfEmpty(loopBefore.body, loopBefore.close, "for");
      }
      loopBefore = item.plain == null ? null : item.plain.loop;
      statements.add(item.pragma != null ? whole(item.pragma) : statement(item.plain));
    }
    return new Statement.Compound(statements, span(block));
  }

  private Statement statement(OpenClParser.StatementContext statement) {
    tree.depth.enter(1, statement.start);
    Statement built = dispatch(statement);
    tree.depth.leave(1);
    return built;
  }

  private Statement dispatch(OpenClParser.StatementContext statement) {
    if (statement.value != null) {
      return new Statement.Evaluate(tree.expressions().comma(statement.value), span(statement));
    } else if (statement.declared != null) {
      return tree.declarations().declaration(statement.declared);
    } else if (statement.compound != null) {
      return block(statement.compound);
    } else if (statement.branch != null) {
      return branch(statement.branch);
    } else if (statement.controlled != null) {
      return controlled(statement.controlled);
    } else if (statement.loop != null) {
      return loop(statement.loop);
    } else if (statement.labeled != null) {
      return labeled(statement.labeled);
    } else if (statement.jump != null) {
      return jump(statement.jump);
    } else if (statement.assembly != null) {
      return assembly(statement.assembly);
    } else if (statement.assertion != null) {
      return tree.declarations().assertion(statement.assertion);
    }
    return whole(statement.whole);
  }

  private static Statement whole(Token token) {
    Declaration declaration = TreeBuilder.declarationOf(token);
    return declaration != null ? declaration : new Statement.Empty(span(token));
  }

  /** Builds the statement that another controls, where the grammar lets a declaration pass. */
  private Statement body(OpenClParser.StatementContext body, String owner) {
    if (body.declared != null) {
      tree.diagnostics.report(ParseDiagnostic.DECLARATION_AS_BODY, span(body), owner);
    }
    return statement(body);
  }

  /** A ';' that stands apart is meant, or is what a macro for debugging left. */
  private void warnIfEmpty(OpenClParser.StatementContext body, Token close, String owner) {
    int location = span(close).caret();
    if (body.start.getType() == OpenClParser.SEMICOLON
        && span(body).caret() == location + 1
        && !SourceManager.isInMacro(location)) {
      tree.diagnostics.report(SlipDiagnostic.EMPTY_BODY, span(body), owner);
    }
  }

  private Statement branch(OpenClParser.IfStatementContext branch) {
    if (branch.otherwise == null) {
      warnIfEmpty(branch.then, branch.close, "if");
    }
    return new Statement.If(
        tree.expressions().comma(branch.condition),
        body(branch.then, "if"),
        branch.otherwise == null ? null : body(branch.otherwise, "else"),
        span(branch));
  }

  private Statement controlled(OpenClParser.ControlledStatementContext controlled) {
    Expression condition = tree.expressions().comma(controlled.condition);
    Statement body = body(controlled.body, controlled.start.getText());
    return switch (controlled.start.getType()) {
      case OpenClParser.WHILE -> new Statement.While(condition, body, span(controlled));
      case OpenClParser.DO -> new Statement.DoWhile(body, condition, span(controlled));
      default -> new Statement.Switch(condition, body, span(controlled));
    };
  }

  private Statement loop(OpenClParser.ForStatementContext loop) {
    Statement initial = null;
    if (loop.declared != null) {
      initial = tree.declarations().declaration(loop.declared);
    } else if (loop.initial != null) {
      initial = new Statement.Evaluate(tree.expressions().comma(loop.initial), span(loop.initial));
    }
    return new Statement.For(
        initial, optional(loop.condition), optional(loop.step), body(loop.body, "for"), span(loop));
  }

  private Statement labeled(OpenClParser.LabeledStatementContext labeled) {
    ExpressionBuilder expressions = tree.expressions();
    Span span = span(labeled);
    return switch (labeled.start.getType()) {
      case OpenClParser.CASE ->
          new Statement.Case(
              expressions.expression(labeled.first),
              expressions.optional(labeled.last),
              statement(labeled.body),
              span);
      case OpenClParser.DEFAULT -> new Statement.Default(statement(labeled.body), span);
      case OpenClParser.UNROLL ->
          new Statement.UnrollPragma(
              false, expressions.optional(labeled.count), statement(labeled.body), span);
      case OpenClParser.NO_UNROLL ->
          new Statement.UnrollPragma(true, null, statement(labeled.body), span);
      case OpenClParser.STATEMENT_ATTRIBUTE ->
          new Statement.Attributed(
              tree.types().attributes(labeled.attributes), statement(labeled.body), span);
      default ->
          new Statement.Labeled(
              TreeBuilder.identifier(labeled.start), statement(labeled.body), span);
    };
  }

  private Statement jump(OpenClParser.JumpStatementContext jump) {
    return switch (jump.start.getType()) {
      case OpenClParser.GOTO -> new Statement.Goto(TreeBuilder.identifier(jump.label), span(jump));
      case OpenClParser.BREAK -> new Statement.Break(span(jump));
      case OpenClParser.CONTINUE -> new Statement.Continue(span(jump));
      default -> new Statement.Return(optional(jump.value), span(jump));
    };
  }

  private Statement assembly(OpenClParser.AsmStatementContext assembly) {
    boolean isVolatile = false;
    for (Keyword qualifier : TreeBuilder.keywords(assembly.qualifiers)) {
      isVolatile |= qualifier.kind() == Keyword.Kind.VOLATILE;
    }
    Expression.StringLiteral template = tree.literals.strings(assembly.text);
    List<Statement.AsmOperand> outputs = operands(assembly.outputs);
    List<Statement.AsmOperand> inputs = operands(assembly.inputs);
    List<Expression.StringLiteral> clobbers = new ArrayList<>();
    for (OpenClParser.StringsContext clobber : assembly.clobbers) {
      clobbers.add(tree.literals.strings(clobber));
    }
    return new Statement.Asm(
        template, isVolatile, assembly.colon != null, outputs, inputs, clobbers, span(assembly));
  }

  private List<Statement.AsmOperand> operands(OpenClParser.@Nullable AsmOperandsContext list) {
    if (list == null) {
      return List.of();
    }
    List<Statement.AsmOperand> operands = new ArrayList<>();
    for (OpenClParser.AsmOperandContext operand : list.items) {
      operands.add(
          new Statement.AsmOperand(
              TreeBuilder.optionalIdentifier(operand.name),
              tree.literals.strings(operand.constraint),
              tree.expressions().comma(operand.value)));
    }
    return operands;
  }

  private @Nullable Expression optional(OpenClParser.@Nullable ExpressionsContext expressions) {
    return expressions == null ? null : tree.expressions().comma(expressions);
  }
}
