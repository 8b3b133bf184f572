package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.SLOWNESS;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.analysis.KnownAlignment;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Bounds the chains in which each block computes an address from that of the block before, as in a
 * long row of {@code vload4(0, p += n)}. LLVM's GVN follows such a chain to its start for each
 * load, in time that grows with the cube of its length. An opaque identity stops it, and costs no
 * instruction.
 */
@Workaround(
    pass = "address-chains",
    tool = LLVM_20,
    symptom = SLOWNESS,
    reproducers = "lit/optimizer/address-chains.cl")
public final class AddressChains {
  private static final int MOST_BLOCKS = 32;

  /** Dividing costs a few instructions, and most addresses with a common base form no chain. */
  private static final int MOST_UNDIVIDED_BLOCKS = 2 * MOST_BLOCKS;

  private AddressChains() {}

  /** For before GVN first runs. */
  public static FunctionPass early() {
    return (function, context) -> {
      cut(function, context.builder());
      cutBeforeUnrolling(context.analyses(function).loops(), context.builder());
      return true;
    };
  }

  /** For after the last optimisation, as code generation runs GVN too. */
  public static FunctionPass late() {
    return (function, context) -> {
      cut(function, context.builder());
      prevent(function, context.builder());
      return true;
    };
  }

  /** Cuts the chains that the program has. */
  private static void cut(IrFunction function, IrBuilder builder) {
    Map<Value, Integer> lengths = new HashMap<>();
    for (Instruction address : variableAddresses(function)) {
      int length = 0;
      if (variablePart(address.operand(0)) instanceof Instruction previous) {
        length =
            lengths.getOrDefault(previous, 0) + (previous.block().equals(address.block()) ? 0 : 1);
      }
      if (length == MOST_BLOCKS) {
        builder.positionBefore(address);
        address.setOperand(0, opaque(address.operand(0), function, builder));
        length = 0;
      }
      lengths.put(address, length);
    }
  }

  /** Cuts each link of the chains that {@code #pragma unroll} will make of stepping pointers. */
  private static void cutBeforeUnrolling(List<Loop> loops, IrBuilder builder) {
    for (Loop loop : loops) {
      if (!loop.asksForFullUnrolling() || !countsFar(loop)) {
        continue;
      }
      for (Phi pointer : loop.variables()) {
        if (variablePart(loop.nextValue(pointer)) instanceof Instruction step
            && isVariableOffset(step)
            && KnownAlignment.isBufferAddress(step)) {
          builder.positionBefore(step);
          step.setOperand(0, opaque(step.operand(0), step.function(), builder));
        }
      }
    }
  }

  /** A guess from the bound of a {@code for} loop, whose test is still at its top. */
  private static boolean countsFar(Loop loop) {
    Instruction branch = requireNonNull(loop.header().terminator());
    return loop.exitsFrom(loop.header())
        && branch.operand(0).opcode() == Opcode.ICMP
        && branch.operand(0).operand(1).asInteger().orElse(0) > MOST_UNDIVIDED_BLOCKS;
  }

  /**
   * The back end makes a chain of {@code p + n}, {@code p + 2 * n} and so on. So each group of
   * blocks gets a copy of {@code p}. This must run last, as any other pass would merge the copies.
   */
  private static void prevent(IrFunction function, IrBuilder builder) {
    Map<Value, List<Instruction>> families = new LinkedHashMap<>();
    for (Instruction address : variableAddresses(function)) {
      families.computeIfAbsent(address.operand(0), base -> new ArrayList<>()).add(address);
    }
    families.forEach((base, family) -> divide(base, family, builder));
  }

  private static void divide(Value base, List<Instruction> family, IrBuilder builder) {
    if (family.stream().map(Instruction::block).distinct().count() <= MOST_UNDIVIDED_BLOCKS) {
      return;
    }
    Set<BasicBlock> group = new HashSet<>();
    Value copy = base;
    for (Instruction address : family) {
      if (group.size() == MOST_BLOCKS && !group.contains(address.block())) {
        group.clear();
        builder.positionBefore(firstPlaceFor(base, address.function()));
        copy = opaque(base, address.function(), builder);
      }
      group.add(address.block());
      address.setOperand(0, copy);
    }
  }

  private static Instruction firstPlaceFor(Value value, IrFunction function) {
    if (value instanceof Phi phi) {
      return phi.block().instructions().get(phi.block().phis().size());
    }
    return requireNonNull(
        value instanceof Instruction definition ? definition.next() : function.entry().first());
  }

  /** Private arrays are left alone, so that they can still become registers. */
  private static List<Instruction> variableAddresses(IrFunction function) {
    return function.instructions().stream()
        .filter(address -> isVariableOffset(address) && KnownAlignment.isBufferAddress(address))
        .toList();
  }

  private static boolean isVariableOffset(Value address) {
    return address.opcode() == Opcode.GET_ELEMENT_PTR
        && !address.operands().stream().skip(1).allMatch(Value::isConstant);
  }

  /** An address without its constant offsets. */
  private static Value variablePart(Value address) {
    return address.opcode() == Opcode.GET_ELEMENT_PTR && !isVariableOffset(address)
        ? variablePart(address.operand(0))
        : address;
  }

  private static Value opaque(Value pointer, IrFunction function, IrBuilder builder) {
    return builder.call(function.module().intrinsic(Effects.OPAQUE, pointer.type()), pointer);
  }
}
