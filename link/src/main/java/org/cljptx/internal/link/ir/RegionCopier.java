package org.cljptx.internal.link.ir;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** Copies blocks within their function. */
public final class RegionCopier {
  private final Map<BasicBlock, BasicBlock> blocks = new HashMap<>();
  private final Map<Value, Value> values;

  /**
   * Makes the copies. A branch out of the region keeps its target, whose phis are left to the
   * caller.
   *
   * @param replaced values to use in place of instructions, which are then not copied. They must
   *     include each phi that has an input from outside the region.
   */
  public RegionCopier(
      Collection<BasicBlock> originals, Map<Value, Value> replaced, IrBuilder builder) {
    values = new HashMap<>(replaced);
    Map<Instruction, Instruction> copies = new LinkedHashMap<>();
    builder.setDebugLocation(null);
    for (BasicBlock original : originals) {
      BasicBlock block = original.function().appendBlock("");
      blocks.put(original, block);
      builder.positionAtEnd(block);
      for (Instruction instruction : original.instructions()) {
        if (!replaced.containsKey(instruction)) {
          copies.put(
              instruction,
              instruction instanceof Phi
                  ? builder.phi(instruction.type())
                  : builder.copy(instruction));
        }
      }
    }
    values.putAll(copies);
    copies.forEach(this::redirectOperands);
    for (BasicBlock original : originals) {
      Instruction branch = requireNonNull(copies.get(original.terminator()));
      List<BasicBlock> successors = original.successors();
      for (int i = 0; i < successors.size(); i++) {
        branch.setSuccessor(i, copyOf(successors.get(i)));
      }
    }
  }

  /** Copies blocks that branch only among themselves, and returns the copy of the first. */
  public static BasicBlock copy(List<BasicBlock> originals, IrBuilder builder) {
    return new RegionCopier(originals, Map.of(), builder).copyOf(originals.get(0));
  }

  /** The copy of a block, or the block itself if it is outside the region. */
  public BasicBlock copyOf(BasicBlock block) {
    return blocks.getOrDefault(block, block);
  }

  /** What stands for a value in the copies. */
  public Value copyOf(Value value) {
    return values.getOrDefault(value, value);
  }

  private void redirectOperands(Instruction original, Instruction copy) {
    for (int i = 0; i < original.operandCount(); i++) {
      Value operand = copyOf(original.operand(i));
      if (original instanceof Phi phi) {
        ((Phi) copy).addIncoming(operand, copyOf(phi.incomingBlock(i)));
      } else {
        copy.setOperand(i, operand);
      }
    }
  }
}
