package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction. A statement of inline PTX that the parser does not know is one too: it has an
 * unknown mnemonic, and counts as reading and writing every register that it names.
 */
public final class PtxInstruction extends Statement {
  private final @Nullable Operand guard;
  private final Mnemonic mnemonic;
  private final List<Operand> operands;
  private final boolean isInline;
  final Scope scope;

  PtxInstruction(
      String text,
      @Nullable Operand guard,
      Mnemonic mnemonic,
      List<Operand> operands,
      boolean isInline,
      Scope scope) {
    super(text);
    this.guard = guard;
    this.mnemonic = mnemonic;
    this.operands = operands;
    this.isInline = isInline;
    this.scope = scope;
  }

  public Mnemonic mnemonic() {
    return mnemonic;
  }

  /** The whole mnemonic, as in {@code neg.s32}. */
  public String name() {
    return mnemonic.toString();
  }

  public String opcode() {
    return mnemonic.opcode();
  }

  public List<Operand> operands() {
    return operands;
  }

  /** Inline PTX may lack operands, so an index past the last gives a symbol without a name. */
  public Operand operand(int index) {
    return index < operands.size() ? operands.get(index) : new Operand.Symbol("");
  }

  /** Whether it has a predicate, as in {@code @%p1 bra}. */
  public boolean isGuarded() {
    return guard != null;
  }

  /** Whether it comes from inline PTX: a program's, the library's or a pseudo-operation's. */
  public boolean isInline() {
    return isInline;
  }

  /** The registers that it writes. */
  public List<Register> definitions() {
    return registersIn(mnemonic.isKnown() ? operands.subList(0, resultCount()) : operands);
  }

  /** The registers that it reads. */
  public List<Register> uses() {
    List<Register> uses = registersIn(operands.subList(resultCount(), operands.size()));
    if (guard != null) {
      collect(guard, Register.class, uses);
    }
    return uses;
  }

  /** The variables, parameters, functions, labels and special registers that it names. */
  public List<Operand.Symbol> symbols() {
    List<Operand.Symbol> symbols = new ArrayList<>();
    for (Operand operand : operands) {
      collect(operand, Operand.Symbol.class, symbols);
    }
    return symbols;
  }

  /** Fills in a template of PTX, where {@code $0} to {@code $9} stand for the operands. */
  public String expand(String template) {
    return expand(template, operands);
  }

  /** The same with any operands. */
  public static String expand(String template, List<Operand> operands) {
    var text = new StringBuilder();
    int done = 0;
    for (int at = template.indexOf('$'); at >= 0; at = template.indexOf('$', done)) {
      text.append(template, done, at).append(operands.get(template.charAt(at + 1) - '0'));
      done = at + 2;
    }
    return text.append(template, done, template.length()).toString();
  }

  /** The same operands with another mnemonic. */
  public String renamed(String name) {
    return name + toString().substring(name().length());
  }

  private int resultCount() {
    boolean startsWithAddress =
        operand(0) instanceof Operand.Group group && group.kind() == Operand.Group.Kind.ADDRESS;
    return mnemonic.hasResult() && !operands.isEmpty() && !startsWithAddress ? 1 : 0;
  }

  private static List<Register> registersIn(List<Operand> operands) {
    List<Register> registers = new ArrayList<>(operands.size());
    for (int i = 0; i < operands.size(); i++) {
      collect(operands.get(i), Register.class, registers);
    }
    return registers;
  }

  private static <T> void collect(Operand operand, Class<T> kind, List<T> found) {
    if (operand instanceof Operand.Group group) {
      for (Operand part : group.parts()) {
        collect(part, kind, found);
      }
    } else if (kind.isInstance(operand)) {
      found.add(kind.cast(operand));
    }
  }
}
