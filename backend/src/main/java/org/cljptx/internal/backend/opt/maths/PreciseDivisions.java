package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Denormals;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;

/**
 * Keeps divisions correctly rounded in a program whose other objects allow an error. LLVM takes two
 * divisions of the same operands for equal, whatever accuracy each asks for, and keeps the first.
 */
public final class PreciseDivisions {
  private PreciseDivisions() {}

  /** Must precede inlining, which brings the two kinds together. */
  public static void protect(IrModule module, IrBuilder builder) {
    List<Instruction> divisions =
        module.definedFunctions().stream()
            .filter(Origins::isUsers)
            .flatMap(function -> function.instructions().stream())
            .filter(PreciseDivisions::dividesFloats)
            .toList();
    if (divisions.stream().anyMatch(FloatDivision::allowsError)) {
      divisions.stream()
          .filter(division -> !FloatDivision.allowsError(division))
          .forEach(division -> callIntrinsic(division, builder));
    }
  }

  private static boolean dividesFloats(Instruction instruction) {
    return instruction.opcode() == Opcode.FDIV
        && instruction.type().scalar().kind() == IrType.Kind.FLOAT;
  }

  private static void callIntrinsic(Instruction division, IrBuilder builder) {
    IrFunction function = division.function();
    String name = Denormals.areFlushedIn(function) ? "div.rn.ftz.f" : "div.rn.f";
    IrFunction rounded = function.module().intrinsic("llvm.nvvm." + name);
    builder.positionBefore(division);
    division.replaceWith(
        Lanes.map(
            builder, division.type(), division.operands(), lane -> builder.call(rounded, lane)));
  }
}
