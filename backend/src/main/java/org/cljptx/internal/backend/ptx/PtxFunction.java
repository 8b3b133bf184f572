package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kernel or a device function. A prototype is one without a body. */
public final class PtxFunction extends Statement {
  /** Says what replaces an instruction. */
  @FunctionalInterface
  public interface Rule {
    /** PTX that means the same and may use the same registers, or null to keep the instruction. */
    @Nullable String replacement(PtxInstruction instruction);
  }

  /** The statements of a block that holds one instruction: two braces, a declaration and itself. */
  private static final int SMALLEST_BLOCK = 4;

  private final String name;
  private final List<Statement> signature;
  private final Scope scope;
  private List<Statement> body;
  private @Nullable List<PtxInstruction> instructions;
  private @Nullable DefUse defUse;

  PtxFunction(
      String head, String name, List<Statement> signature, Scope scope, List<Statement> body) {
    super(head);
    this.name = name;
    this.signature = signature;
    this.scope = scope;
    this.body = body;
  }

  public String name() {
    return name;
  }

  public boolean isKernel() {
    return toString().contains(".entry");
  }

  boolean isDefined() {
    return !body.isEmpty();
  }

  /** In their order in the text, those of inner blocks included. */
  public List<PtxInstruction> instructions() {
    if (instructions == null) {
      List<PtxInstruction> found = new ArrayList<>(body.size());
      for (Statement statement : body) {
        if (statement instanceof PtxInstruction instruction) {
          found.add(instruction);
        }
      }
      instructions = List.copyOf(found);
    }
    return instructions;
  }

  /** Made when first asked for, and again after a change. */
  public DefUse defUse() {
    if (defUse == null) {
      defUse = new DefUse(instructions());
    }
    return defUse;
  }

  /**
   * Offers a rule each instruction that LLVM selected or an earlier rule wrote, unless it is
   * guarded, and says whether any was replaced. The rule sees the function as it was before.
   */
  public boolean rewrite(Rule rule) {
    return rewrite(rule, /* inlineToo= */ false);
  }

  /** The same, with the instructions of inline PTX too. */
  public boolean rewriteWithInlinePtx(Rule rule) {
    return rewrite(rule, /* inlineToo= */ true);
  }

  private boolean rewrite(Rule rule, boolean inlineToo) {
    Map<Statement, List<Statement>> replacements = new HashMap<>();
    for (PtxInstruction old : instructions()) {
      if (!old.isGuarded() && (inlineToo || !old.isInline())) {
        String ptx = rule.replacement(old);
        if (ptx != null) {
          replacements.put(old, BodyParser.parse(ptx, old.scope, old.isInline()));
        }
      }
    }
    return replace(replacements);
  }

  /**
   * Offers a rule the instruction of each block like <code>{ .reg .b32 tmp; mov …; }</code>. Its
   * answer replaces the whole block.
   */
  public void rewriteBlocks(Rule rule) {
    Map<Statement, List<Statement>> replacements = new HashMap<>();
    for (int i = 0; i + SMALLEST_BLOCK <= body.size(); i++) {
      if (body.get(i + 1) instanceof Variable
          && body.get(i + 2) instanceof PtxInstruction old
          && !old.isInline()
          && body.get(i).toString().equals("{")
          && body.get(i + 3).toString().equals("}")) {
        String ptx = rule.replacement(old);
        if (ptx != null) {
          for (Statement part : body.subList(i + 1, i + SMALLEST_BLOCK)) {
            part.lead = "";
            replacements.put(part, List.of());
          }
          replacements.put(body.get(i), BodyParser.parse(ptx, old.scope.outerOrSame(), false));
        }
      }
    }
    replace(replacements);
  }

  /** Declares more registers for the whole function, behind one of its declarations. */
  public void declareAfter(Variable declaration, String ptx) {
    body.addAll(body.indexOf(declaration) + 1, BodyParser.parse("\n\t" + ptx, scope, false));
  }

  /** Gives parameters, by their names, other types such as {@code .texref}. */
  public void retypeParameters(Map<String, String> types) {
    for (int i = 0; i < signature.size(); i++) {
      if (signature.get(i) instanceof Variable old && types.containsKey(old.name())) {
        String text = ".param " + types.get(old.name()) + " " + old.name();
        Variable parameter = Declarations.parameter(new Lexer(text));
        parameter.lead = old.lead;
        signature.set(i, parameter);
      }
    }
  }

  /** Removes the comments that start with the given text and end a line of code. */
  public void removeTrailingComments(String start) {
    String comment = " // " + start;
    for (Statement statement : body) {
      if (statement.lead.startsWith(comment)) {
        statement.lead = statement.lead.substring(statement.lead.indexOf('\n'));
      }
    }
  }

  private boolean replace(Map<Statement, List<Statement>> replacements) {
    if (replacements.isEmpty()) {
      return false;
    }
    List<Statement> changed = new ArrayList<>(body.size() + replacements.size());
    for (Statement statement : body) {
      List<Statement> replacement = replacements.get(statement);
      if (replacement == null) {
        changed.add(statement);
      } else {
        statement.giveWayTo(replacement, changed);
      }
    }
    body = changed;
    instructions = null;
    defUse = null;
    return true;
  }

  @Override
  void print(StringBuilder out) {
    super.print(out);
    for (List<Statement> part : List.of(signature, body)) {
      for (Statement statement : part) {
        statement.print(out);
      }
    }
  }
}
