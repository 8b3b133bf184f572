package org.cljptx.internal.backend.lower;

import java.util.Optional;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;

/**
 * Turns each {@link PseudoOp} into inline PTX. It comes before a compilation writes its IR, which
 * so holds nothing that only this compiler knows.
 */
public final class PseudoOpLowering implements ModulePass {
  private record Template(String ptx, String constraints) {}

  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.functions()) {
      Optional<PseudoOp> operation = PseudoOp.of(function);
      if (operation.isPresent()) {
        function.calls().forEach(call -> lower(operation.get(), call));
        function.erase();
      }
    }
  }

  private static void lower(PseudoOp operation, Call call) {
    Template template = template(operation, call);
    call.setCallee(
        call.context()
            .constants()
            .inlineAsm(
                call.functionType(),
                template.ptx(),
                template.constraints(),
                /* sideEffects= */ call.type().kind() == IrType.Kind.VOID));
  }

  private static Template template(PseudoOp operation, Call call) {
    return switch (operation) {
      case OPAQUE_COPY -> copy(call.type());
      case FLIP_SIGN -> masking("xor", "8", "0", call.type());
      case CLEAR_SIGN -> masking("and", "7", "f", call.type());
      case UNKNOWN_ZERO -> new Template(unknownZero("$0"), "=r");
      case MEETING_POINT -> new Template("", "");
      case PREFETCH -> new Template("@$1 prefetch.global.L1 [$0];", "l,b");
      case WIDE_PRODUCT ->
          new Template("mul.wide.s32 $0, $1, " + PseudoOp.factorOf(call) + ";", "=l,r");
      case ALL_ACTIVE_LANES ->
          new Template(
              "{ .reg .b32 lanes; activemask.b32 lanes; vote.sync.all.pred $0, $1, lanes; }",
              "=b,b");
    };
  }

  /** The PTX that gives a register such a zero. No block has 2 GiB of shared memory. */
  public static String unknownZero(String register) {
    return "mov.u32 "
        + register
        + ", %dynamic_smem_size; shr.u32 "
        + register
        + ", "
        + register
        + ", 31;";
  }

  private static Template masking(String opcode, String firstDigit, String others, IrType type) {
    boolean isFloat = type.kind() == IrType.Kind.FLOAT;
    int bits = isFloat ? Float.SIZE : Double.SIZE;
    String mask = "0x" + firstDigit + others.repeat(bits / 4 - 1);
    return new Template(opcode + ".b" + bits + " $0, $1, " + mask + ";", isFloat ? "=f,f" : "=d,d");
  }

  private static Template copy(IrType type) {
    return switch (type.kind()) {
      case HALF -> new Template("mov.b16 $0, $1;", "=h,h");
      case FLOAT -> new Template("mov.b32 $0, $1;", "=f,f");
      case DOUBLE -> new Template("mov.b64 $0, $1;", "=d,d");
      default -> new Template("mov.u64 $0, $1;", "=l,l");
    };
  }
}
