package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Builds a vector of halves from all its lanes, in place of changing some. If LLVM 20 finds late
 * that the other lane of a pair is unused, it is left with a {@code scalar_to_vector}, and aborts.
 */
@Workaround(
    pass = "half-insertions",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/half-insertion.ll -O0 -arch=sm_90")
public final class HalfInsertions implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    IrBuilder builder = context.builder();
    for (IrFunction function : module.definedFunctions()) {
      List<Instruction> instructions = function.instructions();
      // Backwards, so that a chain of insertions is rebuilt only once.
      for (int i = instructions.size() - 1; i >= 0; i--) {
        Instruction instruction = instructions.get(i);
        if (!insertsHalf(instruction)) {
          continue;
        }
        if (instruction.isUsed()) {
          builder.positionBefore(instruction);
          Value empty = module.context().constants().poison(instruction.type());
          instruction.replaceAllUsesWith(rebuild(instruction, empty, builder));
        }
        instruction.erase();
      }
    }
  }

  private static boolean insertsHalf(Value value) {
    return value.opcode() == Opcode.INSERT_ELEMENT
        && value.type().element().kind() == IrType.Kind.HALF
        && value.operand(2).asInteger().isPresent();
  }

  private static Value rebuild(Value insertion, Value empty, IrBuilder builder) {
    Map<Long, Value> inserted = new HashMap<>();
    Value base = insertion;
    // Unreachable code may insert into itself, so each step must bring a new lane.
    while (insertsHalf(base)
        && inserted.putIfAbsent(base.operand(2).asInteger().getAsLong(), base.operand(1)) == null) {
      base = base.operand(0);
    }
    Value result = empty;
    for (int lane = 0; lane < insertion.type().vectorLength(); lane++) {
      Value element = inserted.get((long) lane);
      result =
          builder.insertElement(
              result, element != null ? element : builder.extractElement(base, lane), lane);
    }
    return result;
  }
}
