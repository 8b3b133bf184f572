package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Denormals;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;

/**
 * Keeps divisions correctly rounded in a program whose other objects allow an error. LLVM takes two
 * divisions of the same operands for equal, whatever accuracy each asks for, and keeps the first.
 * Inlining brings the two kinds together.
 */
public final class PreciseDivisions implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {

    List<Instruction> divisions =
        module.definedFunctions().stream()
            .filter(Origins::isUsers)
            .flatMap(function -> function.instructions().stream())
            .filter(PreciseDivisions::dividesFloats)
            .toList();
    if (divisions.stream().anyMatch(FloatDivision::allowsError)) {
      divisions.stream()
          .filter(division -> !FloatDivision.allowsError(division))
          .forEach(division -> callIntrinsic(division, context.builder()));
    }
  }

  private static boolean dividesFloats(Instruction instruction) {
    return instruction.opcode() == Opcode.FDIV
        && instruction.type().scalar().kind() == IrType.Kind.FLOAT;
  }

  private static void callIntrinsic(Instruction division, IrBuilder builder) {
    IrFunction function = division.function();
    Intrinsic intrinsic =
        Denormals.areFlushedIn(function) ? NvvmIntrinsic.DIV_RN_FTZ_F : NvvmIntrinsic.DIV_RN_F;
    IrFunction rounded = function.module().intrinsic(intrinsic);
    builder.positionBefore(division);
    division.replaceWith(
        Lanes.map(
            builder, division.type(), division.operands(), lane -> builder.call(rounded, lane)));
  }
}
