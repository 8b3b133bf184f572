package org.cljptx.internal.backend.opt.maths;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.lower.ConstantMemory;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Moves the literals of double arithmetic into the constant bank.
 *
 * <p>A machine instruction holds only the high word of a double. From sm_90, ptxas builds any other
 * literal with two moves before each use, even in a loop, so a step of a polynomial costs three
 * instructions. A constant in memory costs one, which ptxas also hoists. For older GPUs it does
 * this by itself, but their PTX runs on newer ones too.
 *
 * <p>No optimisation may follow, as it would fold the loads again.
 */
public final class DoubleLiterals implements ModulePass {
  /** With fewer uses in a function there is little to gain, and the PTX stays plain. */
  private static final int FEWEST_USES = 6;

  private static final Set<Opcode> ARITHMETIC = Set.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL);

  private record Use(Instruction instruction, int operand) {
    Value literal() {
      return instruction.operand(operand);
    }
  }

  @Override
  public void run(IrModule module, PassContext context) {

    List<Use> uses = new ArrayList<>();
    for (IrFunction function : module.definedFunctions()) {
      List<Use> own = usesIn(function);
      if (own.size() >= FEWEST_USES) {
        uses.addAll(own);
      }
    }
    Map<Value, Integer> slots = new LinkedHashMap<>();
    uses.forEach(use -> slots.putIfAbsent(use.literal(), slots.size()));
    if (slots.isEmpty() || (long) slots.size() * Double.BYTES > freeBytes(module)) {
      return;
    }
    GlobalVariable pool = addPool(module, List.copyOf(slots.keySet()));
    Constants constants = module.context().constants();
    IrBuilder builder = module.context().newBuilder();
    for (Use use : uses) {
      long offset = (long) slots.getOrDefault(use.literal(), 0) * Double.BYTES;
      builder.positionBefore(use.instruction());
      Value load = builder.load(use.literal().type(), constants.offset(pool, offset), Double.BYTES);
      use.instruction().setOperand(use.operand(), load);
    }
  }

  private static List<Use> usesIn(IrFunction function) {
    List<Use> uses = new ArrayList<>();
    for (Instruction instruction : function.instructions()) {
      if (isDoubleArithmetic(instruction)) {
        for (int i = 0; i < instruction.operandCount(); i++) {
          Double literal = instruction.operand(i).asFloatingPoint();
          if (literal != null && (int) Double.doubleToRawLongBits(literal) != 0) {
            uses.add(new Use(instruction, i));
          }
        }
      }
    }
    return uses;
  }

  private static boolean isDoubleArithmetic(Instruction instruction) {
    return (ARITHMETIC.contains(instruction.opcode()) || LlvmIntrinsic.FMA.isCalledBy(instruction))
        && instruction.type().kind() == IrType.Kind.DOUBLE;
  }

  private static long freeBytes(IrModule module) {
    DataLayout layout = module.dataLayout();
    long used = Double.BYTES;
    for (GlobalVariable variable : module.variables()) {
      if (variable.addressSpace() == AddressSpace.CONSTANT) {
        used += layout.sizeOf(variable.valueType()) + layout.alignmentOf(variable) - 1;
      }
    }
    return ConstantMemory.BANK_BYTES - used;
  }

  /** The pool is not marked read-only, or the back end would put the literals back. */
  private static GlobalVariable addPool(IrModule module, List<Value> literals) {
    Value contents = module.context().constants().array(literals.get(0).type(), literals);
    GlobalVariable pool =
        module.addVariable("__clj_literals", contents.type(), AddressSpace.CONSTANT);
    pool.setInitializer(contents);
    pool.setLinkage(Linkage.INTERNAL);
    pool.setAlignment(Double.BYTES);
    return pool;
  }
}
