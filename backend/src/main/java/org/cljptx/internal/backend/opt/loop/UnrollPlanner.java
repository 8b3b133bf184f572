package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.analysis.TripCounts;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Asks for the full unrolling that LLVM, tuned for CPUs, finds too costly. A private array stays in
 * registers only if all its indices become constants, which is worth a great deal of code.
 */
final class UnrollPlanner {
  private static final int MOST_TRIPS = 256;

  /** The size in instructions that any loop may unroll to. */
  private static final int ORDINARY_SIZE = 700;

  /** The same for a loop over tiles, whose addresses then shrink to constant offsets. */
  private static final int TILE_SIZE = 1_600;

  /** The size for a loop that keeps an array out of registers. */
  private static final int PRIVATE_ARRAY_SIZE = 8_000;

  private static final int LONG_BODY = 150;
  private static final int WORTH_OF_AN_ACCESS = 25;

  /** An array larger than this would not fit a work-item's 255 registers. */
  private static final long REGISTER_BYTES = 800;

  /** The instructions that unrolling may add to one function. */
  private static final int BUDGET = 20_000;

  private final IrFunction function;
  private final IrBuilder folder;
  private int budget = BUDGET;

  UnrollPlanner(IrFunction function, IrBuilder folder) {
    this.function = function;
    this.folder = folder;
  }

  /** Marks loops, and says whether it marked any. Once they are unrolled more may qualify. */
  boolean plan(List<Loop> loops) {
    if (loops.isEmpty()) {
      return false;
    }
    Set<Value> arrayIndices = variablesThatIndexArrays(loops);
    List<Loop> indexing =
        loops.stream()
            .filter(loop -> loop.variables().stream().anyMatch(arrayIndices::contains))
            .toList();
    List<Loop> marked = new ArrayList<>();
    for (Loop loop : loops) {
      if (loop.hasUnrollHint() || marked.stream().anyMatch(loop::encloses)) {
        continue;
      }
      List<Instruction> body = loop.instructions();
      int size = body.size();
      boolean indexesArray = indexing.contains(loop) && !mostlyComputes(body);
      // A larger body could keep an enclosing loop rolled, and with it an array out of registers.
      boolean mayGrow = indexing.stream().noneMatch(outer -> outer.encloses(loop));
      int plainSize = mayGrow && walksTiles(loop, body) ? TILE_SIZE : ORDINARY_SIZE;
      int allowed = Math.min(budget, indexesArray ? PRIVATE_ARRAY_SIZE : plainSize);
      OptionalInt trips = TripCounts.of(loop, Math.min(MOST_TRIPS, allowed / size), folder);
      if (trips.isPresent() && (indexesArray || paysWithoutArrays(loop, loops))) {
        loop.requestFullUnrolling();
        budget -= size * trips.getAsInt();
        marked.add(loop);
      }
    }
    return !marked.isEmpty();
  }

  /** Each iteration of such a loop would begin by waiting for local memory. */
  private static boolean walksTiles(Loop loop, List<Instruction> body) {
    if (loop.blocks().size() > 1 || body.stream().anyMatch(Effects::writesMemory)) {
      return false;
    }
    List<Instruction> loads = body.stream().filter(each -> each.opcode() == Opcode.LOAD).toList();
    return !loads.isEmpty()
        && loads.stream()
            .map(Instruction::address)
            .allMatch(
                address ->
                    address.type().isPointer(AddressSpace.LOCAL)
                        && Iterations.isPredictable(loop, address));
  }

  /** Copies of such a body take more registers than the array's accesses are worth. */
  private static boolean mostlyComputes(List<Instruction> body) {
    long accesses = body.stream().filter(UnrollPlanner::isPrivateAccess).count();
    return body.size() > Math.max(LONG_BODY, accesses * WORTH_OF_AN_ACCESS);
  }

  private static boolean isPrivateAccess(Instruction instruction) {
    return Effects.isPlainAccess(instruction)
        && instruction.address().type().isPointer(AddressSpace.GENERIC);
  }

  /** Copies of an inner loop gain nothing, unless their bounds become constants. */
  private static boolean paysWithoutArrays(Loop loop, List<Loop> loops) {
    return loops.stream().filter(loop::encloses).allMatch(inner -> isBoundedBy(inner, loop));
  }

  private static boolean isBoundedBy(Loop inner, Loop outer) {
    Value test = inner.exitTest();
    Set<Value> variables = new HashSet<>();
    return test != null
        && countsOnly(test, variables, new HashSet<>())
        && outer.variables().stream().anyMatch(variables::contains);
  }

  /** The loop variables in the indices of those arrays that have no other variable index. */
  private Set<Value> variablesThatIndexArrays(List<Loop> loops) {
    DataLayout layout = function.module().dataLayout();
    Set<Value> loopVariables = new HashSet<>();
    loops.forEach(loop -> loopVariables.addAll(loop.variables()));
    Predicate<Value> isSettled =
        phi -> loopVariables.contains(phi) || followsCounters((Phi) phi, loops);
    Set<Value> found = new HashSet<>();
    for (Instruction array : function.entry().instructions()) {
      Set<Value> variables = new HashSet<>();
      if (array.opcode() == Opcode.ALLOCA
          && layout.sizeOf(array.allocatedType()) <= REGISTER_BYTES
          && isIndexedByCounters(array, variables, new HashSet<>())
          && variables.stream().allMatch(isSettled)) {
        found.addAll(variables);
      }
    }
    return found;
  }

  /** Whether the counters alone decide all branches in the loop where values meet at this phi. */
  private static boolean followsCounters(Phi phi, List<Loop> loops) {
    return loops.stream()
        .filter(loop -> loop.defines(phi))
        .findFirst()
        .filter(UnrollPlanner::hasCountedBranches)
        .isPresent();
  }

  private static boolean hasCountedBranches(Loop loop) {
    Set<Value> seen = new HashSet<>();
    return loop.blocks().stream()
        .filter(block -> block.successors().size() > 1)
        .allMatch(
            block ->
                countsOnly(requireNonNull(block.terminator()).operand(0), new HashSet<>(), seen));
  }

  private static boolean isIndexedByCounters(Value address, Set<Value> variables, Set<Value> seen) {
    for (Value user : address.users()) {
      boolean fits =
          switch (user.opcode()) {
            case GET_ELEMENT_PTR ->
                user.operands().stream()
                        .skip(1)
                        .allMatch(index -> countsOnly(index, variables, seen))
                    && isIndexedByCounters(user, variables, seen);
            case PHI -> !variables.add(user) || isIndexedByCounters(user, variables, seen);
            case CALL ->
                ((Call) user).callee() instanceof IrFunction callee && callee.isIntrinsic();
            default -> true;
          };
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether a value is made of constants, constant tables and phis that are; collects those phis.
   */
  private static boolean countsOnly(Value value, Set<Value> variables, Set<Value> seen) {
    if (value.isConstant() || !seen.add(value)) {
      return true;
    }
    boolean computed =
        switch (value.opcode()) {
          case PHI -> variables.add(value);
          case SDIV, UDIV, SREM, UREM, FREEZE -> true;
          case LOAD ->
              Effects.baseOf(value.operand(0)) instanceof GlobalVariable table
                  && table.isReadOnly();
          default ->
              value instanceof Instruction instruction && Effects.isIndexArithmetic(instruction);
        };
    return computed
        && value.operands().stream().allMatch(operand -> countsOnly(operand, variables, seen));
  }
}
