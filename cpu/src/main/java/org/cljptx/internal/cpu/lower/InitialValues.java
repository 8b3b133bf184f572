package org.cljptx.internal.cpu.lower;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Gives unset variables a pattern. The optimiser deletes code that depends on an undefined value,
 * checks included, and zeros would hide the mistake.
 *
 * <p>An unset value is a {@code freeze} with the variable's name in {@code !clj.unset}. The front
 * end stores one at each declaration; for other inputs, this does so at the start of the function.
 */
public final class InitialValues {
  /** In each byte. It is far from 0 in every wider type: -1.7e38 as a float, and NaN as a half. */
  public static final int PATTERN = 0xfe;

  private static final String MARK = "clj.unset";

  private InitialValues() {}

  /** The name of the variable, if an instruction is its unset value. */
  public static @Nullable String variableOf(Instruction instruction) {
    Metadata mark = instruction.opcode() == Opcode.FREEZE ? instruction.metadata(MARK) : null;
    return mark == null ? null : mark.operands().get(0).asString();
  }

  static void addTo(IrFunction function, IrBuilder builder) {
    for (Instruction instruction : function.instructions()) {
      if (variableOf(instruction) != null) {
        instruction.setOperand(0, pattern(instruction.type(), function));
      }
    }
    for (Instruction alloca : function.entry().instructions()) {
      if (alloca.opcode() == Opcode.ALLOCA && alloca.operand(0).asInteger().orElse(0) == 1) {
        builder.positionBefore(requireNonNull(alloca.next()));
        fill(alloca, builder);
      }
    }
  }

  /** Fills a variable that may become registers. */
  private static void fill(Instruction alloca, IrBuilder builder) {
    IrContext context = alloca.context();
    IrType type = alloca.allocatedType();
    long size = alloca.function().module().dataLayout().sizeOf(type);
    if (type.scalar().isInteger() || type.scalar().isFloatingPoint() || type.isPointer()) {
      builder.store(unset(alloca, type, builder), alloca, 1);
    } else if (size <= StackVariables.MAX_BYTES) {
      Value unset = unset(alloca, context.types().i8(), builder);
      builder.memset(alloca, 1, unset, context.constants().i64(size));
    }
  }

  private static Value unset(Instruction alloca, IrType type, IrBuilder builder) {
    Value pattern = pattern(type, alloca.function());
    if (alloca.function().subprogram() == null) {
      return pattern;
    }
    MetadataFactory metadata = alloca.context().metadata();
    Instruction mark = (Instruction) builder.freeze(pattern);
    mark.setMetadata(MARK, metadata.node(metadata.string(Variables.privateName(alloca.name()))));
    return mark;
  }

  private static Value pattern(IrType type, IrFunction function) {
    Constants constants = type.context().constants();
    IrTypes types = type.context().types();
    long word = Long.divideUnsigned(-1, 0xff) * PATTERN;
    if (type.isPointer()) {
      return constants.intToPointer(constants.i64(word), type);
    } else if (type.scalar().isInteger()) {
      return constants.integer(type, word);
    }
    int bits = (int) function.module().dataLayout().sizeOf(type.scalar()) * Byte.SIZE;
    return constants.bitCast(constants.integer(type.withScalar(types.integer(bits)), word), type);
  }
}
