package org.cljptx.internal.cpu.lower;

import java.util.Arrays;
import java.util.List;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Builds calls into support.ll, on behalf of one instruction of the program at a time. */
final class SupportCalls {
  private final IrModule module;
  private final IrBuilder builder;
  private final IrTypes types;
  private final StackVariables onStack;
  private final Annotations annotations;

  SupportCalls(
      IrModule module, IrBuilder builder, StackVariables onStack, Annotations annotations) {
    this.onStack = onStack;
    this.module = module;
    this.builder = builder;
    this.types = module.context().types();
    this.annotations = annotations;
  }

  /** Checks an access of {@code size} bytes, an {@code i64}, and gives its real address. */
  Value access(Instruction cause, Value pointer, Value size, int alignment, boolean write) {
    Variable variable = onStack.at(origin(pointer));
    if (variable != null) {
      Value offset = StackVariables.offsetOf(pointer, builder, module.dataLayout());
      if (!isKnownToFit(variable, offset, size, alignment)) {
        offset =
            call(
                "__clj_check",
                types.i64(),
                number(variable.id()),
                number(variable.size()),
                offset,
                size,
                number(alignment),
                bool(write),
                site(cause));
      }
      return builder.elementAddress(types.i8(), origin(pointer), List.of(offset), true);
    }
    return call(
        "__clj_access",
        types.pointer(0),
        builder.cast(Opcode.PTR_TO_INT, origin(pointer), types.i64()),
        builder.cast(Opcode.PTR_TO_INT, pointer, types.i64()),
        size,
        number(alignment),
        bool(write),
        site(cause));
  }

  private static boolean isKnownToFit(Variable variable, Value offset, Value size, int alignment) {
    long start = offset.asInteger().orElse(-1);
    long bytes = size.asInteger().orElse(-1);
    return start >= 0 && bytes >= 0 && start <= variable.size() - bytes && start % alignment == 0;
  }

  /** Ends the launch with a fault. */
  void stop(Instruction cause, String reason) {
    call("__clj_stop", types.voidType(), site(cause), number(annotations.addStopReason(reason)));
  }

  void print(Instruction cause, int printCall, Value arguments) {
    call("__clj_print", types.voidType(), site(cause), number(printCall), arguments);
  }

  /** Makes the faults of code with no line tables appear at this call of it. */
  void enterLibrary(Instruction cause) {
    if (cause.debugLocation() != null) {
      call("__clj_enter_library", types.voidType(), site(cause));
    }
  }

  Value addressSpace(Value genericPointer) {
    return call("__clj_address_space", types.i32(), genericPointer);
  }

  /** The pointer that another was indexed from: it names the object, however far the index goes. */
  private static Value origin(Value pointer) {
    Value origin = pointer;
    while (origin.opcode() == Opcode.GET_ELEMENT_PTR || origin.opcode() == Opcode.ADDR_SPACE_CAST) {
      origin = origin.operand(0);
    }
    // (char *)0 + address is an old spelling of a cast.
    return origin.isZero() ? pointer : origin;
  }

  private Value site(Instruction instruction) {
    DebugPosition position = instruction.debugPosition();
    return number(
        position == null || position.line() == 0
            ? Annotations.CALLER
            : annotations.addSite(position.file() + ":" + position.line()));
  }

  private Value bool(boolean value) {
    return module.context().constants().bool(value);
  }

  private Value number(long value) {
    return module.context().constants().i64(value);
  }

  private Value call(String name, IrType result, Value... arguments) {
    IrType type = types.function(result, Arrays.stream(arguments).map(Value::type).toList());
    return builder.call(module.declare(name, type), arguments);
  }
}
