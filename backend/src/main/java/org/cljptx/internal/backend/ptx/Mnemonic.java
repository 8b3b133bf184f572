package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** An instruction's name, such as {@code ld.global.u32}: an opcode and its modifiers. */
public final class Mnemonic {
  private static final Set<String> WITH_RESULT =
      words(
          "abs activemask add addc alloca and atom bfe bfi bfind bmsk brev clz cnot copysign cos"
              + " createpolicy cvt cvta div dp2a dp4a elect ex2 fma fns getctarank isspacep istypep"
              + " ld ldmatrix ldu lg2 lop3 mad mad24 madc mapa match max mbarrier min mma mov"
              + " movmatrix mul mul24 multimem neg not or popc prmt rcp redux rem rsqrt sad selp set"
              + " setp shf shfl shl shr sin slct sqrt stacksave sub subc suld suq szext tanh testp"
              + " tex tld4 txq vabsdiff vabsdiff2 vabsdiff4 vadd vadd2 vadd4 vavrg2 vavrg4 vmad vmax"
              + " vmax2 vmax4 vmin vmin2 vmin4 vote vset vset2 vset4 vshl vshr vsub vsub2 vsub4"
              + " wmma xor");

  private static final Set<String> WITHOUT_RESULT =
      words(
          "applypriority bar barrier bra brkpt brx call cp discard exit fence griddepcontrol membar"
              + " nanosleep pmevent prefetch prefetchu red ret setmaxnreg st stackrestore stmatrix"
              + " sured sust trap");

  /** Stands for a statement of inline PTX that the parser does not know. */
  static final Mnemonic UNKNOWN = new Mnemonic("?");

  private final String text;
  private final String opcode;
  private final List<String> modifiers;
  private final boolean hasResult;

  public Mnemonic(String text) {
    List<String> parts = List.of(text.split("\\.", -1));
    this.text = text;
    this.opcode = parts.get(0);
    this.modifiers = parts.subList(1, parts.size());
    this.hasResult = WITH_RESULT.contains(opcode) || (opcode.startsWith("bar") && has("red"));
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }

  public String opcode() {
    return opcode;
  }

  /** Without their dots. */
  public List<String> modifiers() {
    return modifiers;
  }

  public boolean has(String modifier) {
    return modifiers.contains(modifier);
  }

  /** The first modifier, or else empty. */
  public String first() {
    return modifiers.isEmpty() ? "" : modifiers.get(0);
  }

  /** The last modifier, which is the type of the source operands where there is one. */
  public String type() {
    return modifiers.isEmpty() ? "" : modifiers.get(modifiers.size() - 1);
  }

  /** The name without one of its modifiers. */
  public String without(String modifier) {
    if (!has(modifier)) {
      return text;
    }
    List<String> parts = new ArrayList<>(modifiers);
    parts.remove(modifier);
    parts.add(0, opcode);
    return String.join(".", parts);
  }

  /** False only in inline PTX. */
  public boolean isKnown() {
    return hasResult || WITHOUT_RESULT.contains(opcode);
  }

  /** Whether the first operand is written, unless it is an address. */
  boolean hasResult() {
    return hasResult;
  }

  @Override
  public String toString() {
    return text;
  }
}
