package org.cljptx.internal.backend.explain;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Finds the {@code double} arithmetic that the user wrote, and that optimisation has left. */
final class DoubleRemarks {
  private static final Set<Opcode> ARITHMETIC =
      EnumSet.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL, Opcode.FDIV, Opcode.FREM, Opcode.CALL);

  /** Not all is: a built-in function for {@code float} may use {@code double} inside. */
  private final Set<DebugPosition> written = new HashSet<>();

  private final Set<DebugPosition> withConstant = new HashSet<>();

  DoubleRemarks(KernelCode kernel) {
    for (Instruction operation : kernel.instructions().toList()) {
      DebugPosition position = operation.debugPosition();
      if (position != null && isDoubleArithmetic(operation)) {
        written.add(position);
        if (operation.operands().stream().anyMatch(x -> isDouble(x) && x.isConstant())) {
          withConstant.add(position);
        }
      }
    }
  }

  void report(KernelCode kernel) {
    Map<DebugPosition, Boolean> widensFloat = new LinkedHashMap<>();
    for (Instruction operation : kernel.instructions().toList()) {
      DebugPosition position = operation.debugPosition();
      if (position != null && written.contains(position) && isDoubleArithmetic(operation)) {
        boolean widens = operation.operands().stream().anyMatch(x -> x.opcode() == Opcode.FP_EXT);
        widensFloat.merge(position, widens, Boolean::logicalOr);
      }
    }
    if (widensFloat.isEmpty()) {
      return;
    }
    kernel.add(
        new Remark(
            Remark.Topic.DOUBLE,
            null,
            "the kernel computes in double, which most GPUs outside data centres do 32 or 64 times slower"
                + " than float",
            new Remark.Note(
                widensFloat.keySet().iterator().next(),
                widensFloat.size() == 1
                    ? "here"
                    : "in " + widensFloat.size() + " places, such as this")));
    Set<DebugPosition> lines = new HashSet<>();
    widensFloat.forEach(
        (position, widens) -> {
          if (widens && lines.add(new DebugPosition(position.file(), position.line(), 0))) {
            String cause =
                withConstant.contains(position)
                    ? " by a double constant; write it with the suffix 'f'"
                    : ", as the other operand or the function is double";
            kernel.add(
                new Remark(Remark.Topic.DOUBLE, position, "a float is promoted to double" + cause));
          }
        });
  }

  private static boolean isDoubleArithmetic(Instruction operation) {
    return ARITHMETIC.contains(operation.opcode()) && isDouble(operation);
  }

  private static boolean isDouble(Value value) {
    return value.type().scalar().kind() == IrType.Kind.DOUBLE;
  }
}
