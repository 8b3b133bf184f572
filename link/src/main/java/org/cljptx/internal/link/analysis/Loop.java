package org.cljptx.internal.link.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** A natural loop with one back edge and one way in, as the optimiser leaves nearly all. */
public final class Loop {
  private static final String HINTS = "llvm.loop";

  private final BasicBlock header;
  private final BasicBlock latch;
  private final BasicBlock preheader;
  private final Set<BasicBlock> blocks;

  Loop(BasicBlock header, BasicBlock latch, BasicBlock preheader, Set<BasicBlock> blocks) {
    this.header = header;
    this.latch = latch;
    this.preheader = preheader;
    this.blocks = blocks;
  }

  public BasicBlock header() {
    return header;
  }

  public BasicBlock preheader() {
    return preheader;
  }

  public Set<BasicBlock> blocks() {
    return blocks;
  }

  public List<Instruction> instructions() {
    return blocks.stream().flatMap(block -> block.instructions().stream()).toList();
  }

  /** Whether a value is computed inside the loop. */
  public boolean defines(Value value) {
    return value instanceof Instruction instruction && blocks.contains(instruction.block());
  }

  /** The operands that are computed inside the loop. */
  public List<Value> varyingOperands(Value value) {
    return value.operands().stream().filter(this::defines).toList();
  }

  public boolean exitsFrom(BasicBlock block) {
    return !blocks.containsAll(block.successors());
  }

  public boolean encloses(Loop other) {
    return !other.header.equals(header) && blocks.contains(other.header);
  }

  /** The values that pass from one iteration to the next. */
  public List<Phi> variables() {
    return header.phis();
  }

  public Value initialValue(Phi variable) {
    return variable.incomingValue(preheader);
  }

  public Value nextValue(Phi variable) {
    return variable.incomingValue(latch);
  }

  /** What an address is an offset from, in the first iteration. */
  public Value originOf(Value address) {
    Value base = Effects.baseOf(address);
    return base instanceof Phi pointer && variables().contains(pointer)
        ? Effects.baseOf(initialValue(pointer))
        : base;
  }

  /** The branch at the end of an iteration. */
  public Instruction backEdge() {
    return requireNonNull(latch.terminator());
  }

  /** Whether each iteration that reaches the back edge has run a block. */
  public boolean alwaysRuns(BasicBlock block, Dominators dominators) {
    return dominators.dominates(block, latch);
  }

  /** The condition of the back edge, if that is a two-way branch. */
  public @Nullable Value exitTest() {
    Instruction branch = backEdge();
    return branch.opcode() == Opcode.BR && branch.operandCount() > 1 ? branch.operand(0) : null;
  }

  /** The value of {@link #exitTest} that starts another iteration. */
  public boolean repeatsWhen() {
    return latch.successors().get(0).equals(header);
  }

  /** Whether the source or an earlier pass has said how to unroll this loop. */
  public boolean hasUnrollHint() {
    return hintNames().anyMatch(name -> name.startsWith("llvm.loop.unroll."));
  }

  /** Whether it has {@code #pragma unroll} without a count. */
  public boolean asksForFullUnrolling() {
    return hintNames()
        .anyMatch(Set.of("llvm.loop.unroll.full", "llvm.loop.unroll.enable")::contains);
  }

  private Stream<String> hintNames() {
    return hints(backEdge()).stream()
        .flatMap(hint -> hint.operands().stream().limit(1))
        .flatMap(name -> Stream.ofNullable(name.asString()));
  }

  public void requestFullUnrolling() {
    addHint(backEdge(), "llvm.loop.unroll.full");
  }

  public void requestUnrolling(int factor) {
    addHint(backEdge(), "llvm.loop.unroll.count", header.context().metadata().i32(factor));
  }

  public static void forbidUnrolling(Instruction backEdge) {
    addHint(backEdge, "llvm.loop.unroll.disable");
  }

  private static void addHint(Instruction backEdge, String name, Metadata... arguments) {
    MetadataFactory metadata = backEdge.context().metadata();
    List<Metadata> hints = new ArrayList<>(hints(backEdge));
    hints.add(
        metadata.node(
            Stream.concat(Stream.of(metadata.string(name)), Stream.of(arguments)).toList()));
    backEdge.setMetadata(HINTS, metadata.selfReferential(hints));
  }

  private static List<Metadata> hints(Instruction backEdge) {
    Metadata node = backEdge.metadata(HINTS);
    return node == null ? List.of() : node.operands().stream().skip(1).toList();
  }
}
