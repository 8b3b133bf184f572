package org.cljptx.internal.backend.variant;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.backend.settle.Operation;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.internal.program.Variant;

/** Puts a variant's arguments in the place of the parameters, which stay in the signature. */
final class KnownValues {
  private final DataLayout layout;
  private final Constants constants;
  private final IrTypes types;
  private final byte[] bytes;

  private KnownValues(IrModule module, byte[] bytes) {
    this.layout = module.dataLayout();
    this.constants = module.context().constants();
    this.types = module.context().types();
    this.bytes = bytes;
  }

  static void apply(Variant variant, IrFunction entry) {
    variant
        .values()
        .forEach(
            (index, hex) ->
                new KnownValues(entry.module(), HexFormat.of().parseHex(hex))
                    .replace(entry.parameter(index)));
  }

  /** A floating-point operand costs nothing as a parameter, unless it meets only constants. */
  static boolean isWorthKnowing(Argument parameter) {
    if (parameter.attributes().has("byval")) {
      return parameter.isUsed() && parameter.attributes().has("readonly");
    }
    return parameter.users().stream()
        .anyMatch(
            user ->
                !parameter.type().scalar().isFloatingPoint()
                    || Operation.inputsOf((Instruction) user).stream()
                        .allMatch(input -> input.isConstant() || input instanceof Argument));
  }

  private void replace(Argument parameter) {
    if (!parameter.attributes().has("byval")) {
      constantAt(0, parameter.type()).ifPresent(parameter::replaceAllUsesWith);
    } else if (parameter.attributes().has("readonly")) {
      replaceLoads(parameter, 0);
    }
  }

  /** LLVM has made each constant offset one of bytes. */
  private void replaceLoads(Value address, long offset) {
    for (Value user : address.users()) {
      if (user instanceof Instruction load && load.opcode() == Opcode.LOAD) {
        constantAt(offset, load.type()).ifPresent(load::replaceWith);
      } else if (user.opcode() == Opcode.GET_ELEMENT_PTR
          && user.operandCount() == 2
          && user.sourceElementType().isInteger(Byte.SIZE)) {
        user.operand(1).asInteger().ifPresent(step -> replaceLoads(user, offset + step));
      }
    }
  }

  private Optional<Value> constantAt(long offset, IrType type) {
    IrType lane = type.scalar();
    boolean isNumber =
        lane.isFloatingPoint() || (lane.isInteger() && lane.integerWidth() % Byte.SIZE == 0);
    if (!isNumber || offset < 0 || offset + layout.storeSizeOf(type) > bytes.length) {
      return Optional.empty();
    }
    int size = (int) layout.storeSizeOf(lane);
    List<Value> lanes = new ArrayList<>();
    for (int i = 0; i < (type.isVector() ? type.vectorLength() : 1); i++) {
      byte[] bigEndian = new byte[size];
      for (int j = 0; j < size; j++) {
        bigEndian[size - 1 - j] = bytes[(int) offset + i * size + j];
      }
      Value bits = constants.integer(types.integer(size * Byte.SIZE), new BigInteger(bigEndian));
      lanes.add(constants.bitCast(bits, lane));
    }
    return Optional.of(type.isVector() ? constants.vector(lanes) : lanes.get(0));
  }
}
