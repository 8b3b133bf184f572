package org.cljptx.internal.frontend.parse;

import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** What the grammar's actions do: they keep the scopes, and stop at the first error. */
abstract class ParserActions extends org.antlr.v4.runtime.Parser {
  private final TokenWindow tokens;
  private final NameScopes scopes;
  private final Depth depth;

  ParserActions(TokenStream input) {
    super(input);
    tokens = (TokenWindow) input;
    scopes = tokens.scopes();
    depth = new Depth(tokens.diagnostics());
    setBuildParseTree(false);
    removeErrorListeners();
    setErrorHandler(stopAtFirstError());
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (rule == OpenClParser.RULE_statement) {
      tokens.beginStatement();
    }
    super.enterRule(context, state, rule);
    if (recursesWithoutBrackets(rule)) {
      depth.enter(1, context.start);
    }
  }

  @Override
  public void exitRule() {
    if (recursesWithoutBrackets(_ctx.getRuleIndex())) {
      depth.leave(1);
    }
    super.exitRule();
  }

  private static boolean recursesWithoutBrackets(int rule) {
    return rule == OpenClParser.RULE_statement
        || rule == OpenClParser.RULE_operand
        || rule == OpenClParser.RULE_operation;
  }

  final void enterScope() {
    scopes.enter();
  }

  final void leaveScope() {
    scopes.leave();
  }

  /** Declares the name of a variable, function or typedef. Members are in no scope. */
  final void declare(OpenClParser.DeclaredNameContext declared) {
    ParserRuleContext parent = declared.getParent();
    OpenClParser.DeclarationContext declaration =
        (OpenClParser.DeclarationContext)
            (parent instanceof OpenClParser.LaterNameContext ? parent.getParent() : parent);
    if (declaration.getParent().getParent() instanceof OpenClParser.MemberListContext) {
      return;
    }
    boolean isTypedef = false;
    for (Token keyword : declaration.common.keywords) {
      isTypedef |= keyword.getText().equals("typedef");
    }
    OpenClParser.DeclaratorContext innermost = declared.named;
    while (innermost.inner != null) {
      innermost = innermost.inner;
    }
    scopes.declare(SyntaxToken.source(innermost.name).id(), isTypedef);
  }

  final void declareParameter(OpenClParser.ParameterContext parameter) {
    OpenClParser.OptionalDeclaratorContext innermost = parameter.named;
    while (innermost.inner != null) {
      innermost = innermost.inner;
    }
    if (innermost.name != null) {
      declareValue(innermost.name);
    }
  }

  final void declareValue(Token name) {
    scopes.declare(SyntaxToken.source(name).id(), false);
  }

  final void declareTag(Token keyword, Token tag) {
    scopes.declareTag(keyword.getText(), tag.getText());
  }

  /** Opens the scope of a function's body, with its parameters. */
  final void enterFunction(OpenClParser.DeclarationContext definition) {
    OpenClParser.DeclaratorSuffixContext function = functionSuffix(definition.first.named);
    if (function == null) {
      throw failure(IntervalSet.of(OpenClParser.ASSIGN));
    }
    if (definition.getParent().getParent() != null) {
      throw failure(new IntervalSet());
    }
    scopes.enter();
    if (function.oldStyle != null) {
      function.oldStyle.names.forEach(this::declareValue);
    }
    if (function.list != null) {
      for (OpenClParser.ParameterContext parameter : function.list.items) {
        declareParameter(parameter);
        rejectKeywordAsName(parameter.stop.getTokenIndex(), parameter);
      }
    }
  }

  /** Refuses "int local;", which would declare nothing. */
  final void rejectKeywordAsName() {
    rejectKeywordAsName(tokens.index() - 1, _ctx);
  }

  private void rejectKeywordAsName(int index, ParserRuleContext rule) {
    int before = tokens.baseTypeAt(index - 1);
    if (tokens.looksLikeName(index)
        && (before == OpenClParser.BASIC_TYPE
            || before == OpenClParser.IDENTIFIER
            || before == OpenClParser.STAR)) {
      throw new SyntaxError(index + 1, rule, IntervalSet.of(OpenClParser.IDENTIFIER));
    }
  }

  final void expectLastParameter() {
    if (tokens.LA(1) != OpenClParser.RIGHT_PAREN) {
      throw failure(IntervalSet.of(OpenClParser.RIGHT_PAREN));
    }
  }

  /** Refuses to read "T *p" as a product when T is undeclared, as the type is what is unknown. */
  final void rejectUnknownPointerType() {
    int first = tokens.index();
    if (tokens.isUndeclared(first)
        && tokens.baseTypeAt(first + 1) == OpenClParser.STAR
        && tokens.isUndeclared(first + 2)
        && tokens.baseTypeAt(first + 3) != OpenClParser.LEFT_PAREN) {
      throw failure(IntervalSet.of(OpenClParser.BASIC_TYPE));
    }
  }

  /** Returns the parameter list that makes the declared name a function, or null if it is none. */
  private static OpenClParser.@Nullable DeclaratorSuffixContext functionSuffix(
      OpenClParser.DeclaratorContext declarator) {
    OpenClParser.DeclaratorSuffixContext nearest = null;
    for (OpenClParser.DeclaratorContext level = declarator; level != null; level = level.inner) {
      if (!level.suffixes.isEmpty()) {
        nearest = level.suffixes.get(0);
      } else if (!level.pointers.isEmpty()) {
        nearest = null;
      }
    }
    return nearest != null && nearest.start.getType() != OpenClParser.LEFT_BRACKET ? nearest : null;
  }

  private SyntaxError failure(IntervalSet expected) {
    return new SyntaxError(tokens.index(), _ctx, expected);
  }

  private ANTLRErrorStrategy stopAtFirstError() {
    return new DefaultErrorStrategy() {
      @Override
      public void reportError(org.antlr.v4.runtime.Parser parser, RecognitionException e) {
        throw failure(e.getExpectedTokens());
      }

      @Override
      public Token recoverInline(org.antlr.v4.runtime.Parser parser) {
        throw failure(parser.getExpectedTokens());
      }

      @Override
      public void sync(org.antlr.v4.runtime.Parser parser) {}
    };
  }
}
