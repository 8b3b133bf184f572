package org.cljptx.internal.backend.explain;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.cljptx.internal.backend.analysis.LikelyDivergence;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Works out the addresses of the first warp of the first work-group, and which of its lanes reach
 * each block. Loops are in their first iteration. What is the same in all lanes but is known only
 * at run time gets a guess: a large multiple of 32, like the width of a matrix.
 */
final class Warp {
  private static final long BUFFER_ADDRESS = 1L << 40;

  /** NVIDIA's OpenCL passes the offsets of the range and of its groups in these registers. */
  private static final Pattern OFFSET_REGISTER = Pattern.compile(".*\\.envreg[0-5]");

  private final KernelCode kernel;
  private final GroupShape group;
  private final LikelyDivergence divergence;
  private final Map<Value, Long> guesses;
  private final Predicate<Value> isVaried;
  private final Map<Value, Optional<Lanes>> values = new HashMap<>();
  private final Map<BasicBlock, Integer> masks = new HashMap<>();

  Warp(KernelCode kernel) {
    this.kernel = kernel;
    this.group = GroupShape.of(kernel);
    this.divergence = new LikelyDivergence(kernel.functions());
    this.guesses = new HashMap<>();
    this.isVaried = value -> false;
  }

  private Warp(Warp original, Predicate<Value> isVaried) {
    this.kernel = original.kernel;
    this.group = original.group;
    this.divergence = original.divergence;
    this.guesses = original.guesses;
    this.isVaried = isVaried;
  }

  /** The same warp with some guesses tripled, which shows what depends on them. */
  Warp varying(Predicate<Value> guessed) {
    return new Warp(this, guessed);
  }

  boolean differsByLane(Value value) {
    return divergence.isDivergent(value);
  }

  long guessFor(Value value) {
    // Each is another, so that differences and quotients do not vanish.
    long guess = guesses.computeIfAbsent(value, v -> Lanes.COUNT * (33L + 2L * guesses.size()));
    return isVaried.test(value) ? 3 * guess : guess;
  }

  /** Empty if the lanes differ in some unknown way. */
  Optional<Lanes> valueOf(Value value) {
    Optional<Lanes> known = values.get(value);
    if (known == null) {
      values.put(value, Optional.empty()); // An irreducible cycle may lead back here.
      known = Optional.ofNullable(evaluate(value));
      values.put(value, known);
    }
    return known;
  }

  private @Nullable Lanes evaluate(Value value) {
    IrType type = value.type();
    if (!type.isPointer() && !(type.isInteger() && type.integerWidth() <= Long.SIZE)) {
      return null;
    }
    if (value.asInteger().isPresent()) {
      return Lanes.all(value.asInteger().getAsLong());
    }
    Lanes result = value instanceof Phi phi ? merge(phi) : compute(value);
    if (result == null && !differsByLane(value)) {
      result = Lanes.all(type.isPointer() ? BUFFER_ADDRESS : guessFor(value));
    }
    return result == null ? null : result.wrapped(LaneArithmetic.bitsOf(type));
  }

  private @Nullable Lanes compute(Value value) {
    if (value.opcode() == Opcode.OTHER || value.opcode() == Opcode.LOAD) {
      return null;
    }
    List<Value> inputs = value instanceof Call call ? call.arguments() : value.operands();
    if (inputs.isEmpty()) {
      return register(value);
    }
    List<Lanes> operands = inputs.stream().flatMap(input -> valueOf(input).stream()).toList();
    return operands.size() < inputs.size()
        ? null
        : LaneArithmetic.compute(value, operands, kernel.entry().module().dataLayout());
  }

  private @Nullable Lanes register(Value read) {
    return switch (SpecialRegister.calledBy(read)) {
      case TID_X -> Lanes.of(lane -> lane % group.x());
      case TID_Y -> Lanes.of(lane -> lane / group.x() % group.y());
      case TID_Z -> Lanes.of(lane -> lane / group.x() / group.y());
      case LANEID -> Lanes.of(lane -> lane);
      case NTID_X -> Lanes.all(group.x());
      case NTID_Y -> Lanes.all(group.y());
      case NTID_Z -> Lanes.all(group.z());
      case WARPSIZE -> Lanes.all(Lanes.COUNT);
      case CTAID_X, CTAID_Y, CTAID_Z -> Lanes.all(0);
      default ->
          OFFSET_REGISTER.matcher(Intrinsic.nameCalledBy(read)).matches() ? Lanes.all(0) : null;
    };
  }

  /** Each lane takes the value of the first edge that it may have come along. */
  private @Nullable Lanes merge(Phi phi) {
    Lanes result = null;
    int settled = 0;
    for (BasicBlock from : entriesOf(phi.block())) {
      int arriving = lanesAlong(from, phi.block()) & ~settled;
      if (arriving != 0) {
        Lanes value = valueOf(phi.incomingValue(from)).orElse(null);
        if (value == null) {
          return null;
        }
        Lanes others = result == null ? value : result;
        result = Lanes.of(lane -> ((arriving >>> lane & 1) != 0 ? value : others).get(lane));
        settled |= arriving;
      }
    }
    return result;
  }

  /** A bit for each lane that may reach a block. */
  int lanesIn(BasicBlock block) {
    Integer known = masks.get(block);
    if (known != null) {
      return known;
    }
    int all = -1 >>> Math.max(0, Lanes.COUNT - group.workItems());
    masks.put(block, all);
    int lanes =
        entriesOf(block).stream()
            .mapToInt(from -> lanesAlong(from, block))
            .reduce((a, b) -> a | b)
            .orElse(all);
    masks.put(block, lanes);
    return lanes;
  }

  /** The predecessors, less those along back edges. */
  private List<BasicBlock> entriesOf(BasicBlock block) {
    Dominators dominators = kernel.context().analyses(block.function()).dominators();
    return block.predecessors().stream()
        .filter(from -> dominators.isReachable(from) && !dominators.dominates(block, from))
        .toList();
  }

  private int lanesAlong(BasicBlock from, BasicBlock to) {
    Instruction branch = requireNonNull(from.terminator());
    // Lanes that stay in a loop now will leave it later.
    boolean leavesLoop =
        kernel.context().analyses(from.function()).loops().stream()
            .anyMatch(loop -> loop.blocks().contains(from) && !loop.blocks().contains(to));
    return branch.opcode() != Opcode.BR || branch.operandCount() == 1 || leavesLoop
        ? lanesIn(from)
        : lanesWhere(branch.operand(0), from.successors().get(0).equals(to), lanesIn(from));
  }

  /** Never none: a condition that no lane of this warp meets is met in some other warp. */
  private int lanesWhere(Value condition, boolean outcome, int lanes) {
    List<Value> parts = partsThatAllHave(outcome, condition);
    if (!parts.isEmpty()) {
      return lanesWhere(parts.get(1), outcome, lanesWhere(parts.get(0), outcome, lanes));
    }
    int meeting =
        lanes & valueOf(condition).map(value -> outcome ? value.mask() : ~value.mask()).orElse(-1);
    if (meeting != 0) {
      return meeting;
    }
    boolean picksOne =
        condition.opcode() == Opcode.ICMP
            && differsByLane(condition)
            && ((Instruction) condition).intPredicate()
                == (outcome ? IntPredicate.EQ : IntPredicate.NE);
    return picksOne ? Integer.lowestOneBit(lanes) : lanes;
  }

  /** The two sides of an {@code &&} that is true, or of an {@code ||} that is false. */
  private static List<Value> partsThatAllHave(boolean outcome, Value condition) {
    if (condition.opcode() == (outcome ? Opcode.AND : Opcode.OR)) {
      return condition.operands();
    }
    if (condition.opcode() == Opcode.SELECT) {
      Value shortCut = condition.operand(outcome ? 2 : 1);
      if (shortCut.isConstant() && shortCut.isZero() == outcome) {
        return List.of(condition.operand(0), condition.operand(outcome ? 1 : 2));
      }
    }
    return List.of();
  }
}
