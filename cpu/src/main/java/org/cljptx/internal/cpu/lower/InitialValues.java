package org.cljptx.internal.cpu.lower;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Fills the variables that may become registers with a pattern. The optimiser deletes code that
 * depends on an uninitialised value, checks included, and zeros would hide the mistake.
 */
final class InitialValues {
  private static final long PATTERN = 0xaaaaaaaaaaaaaaaaL;

  private InitialValues() {}

  static void addTo(IrFunction function, IrBuilder builder) {
    Constants constants = function.context().constants();
    for (Instruction alloca : function.entry().instructions()) {
      if (alloca.opcode() != Opcode.ALLOCA || alloca.operand(0).asInteger().orElse(0) != 1) {
        continue;
      }
      builder.positionBefore(requireNonNull(alloca.next()));
      IrType type = alloca.allocatedType();
      long size = function.module().dataLayout().sizeOf(type);
      if (type.scalar().isInteger() || type.scalar().isReal() || type.isPointer()) {
        builder.store(pattern(type, function), alloca, 1);
      } else if (size <= StackVariables.MAX_BYTES) {
        Value pattern = constants.integer(function.context().types().i8(), PATTERN);
        builder.memset(alloca, 1, pattern, constants.i64(size));
      }
    }
  }

  private static Value pattern(IrType type, IrFunction function) {
    Constants constants = type.context().constants();
    IrTypes types = type.context().types();
    if (type.isPointer()) {
      return constants.intToPointer(constants.i64(PATTERN), type);
    } else if (type.scalar().isInteger()) {
      return constants.integer(type, PATTERN);
    }
    int bits = (int) function.module().dataLayout().sizeOf(type.scalar()) * Byte.SIZE;
    return constants.bitCast(
        constants.integer(type.withScalar(types.integer(bits)), PATTERN), type);
  }
}
