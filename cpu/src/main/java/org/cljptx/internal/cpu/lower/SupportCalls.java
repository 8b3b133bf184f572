package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault;

/** Builds calls into the support code, on behalf of one instruction of the program at a time. */
public final class SupportCalls {
  private static final int OPERANDS = 3;

  private final IrModule module;
  private final IrBuilder builder;
  private final IrTypes types;
  private final StackVariables onStack;
  private final Annotations annotations;
  private final Consumer<Access> observer;
  private final boolean divertsOverruns;

  SupportCalls(
      IrModule module,
      IrBuilder builder,
      StackVariables onStack,
      Annotations annotations,
      Consumer<Access> observer,
      boolean divertsOverruns) {
    this.divertsOverruns = divertsOverruns;
    this.observer = observer;
    this.onStack = onStack;
    this.module = module;
    this.builder = builder;
    this.types = module.context().types();
    this.annotations = annotations;
  }

  /** Checks an access of {@code size} bytes, an {@code i64}, and gives its real address. */
  Value access(Instruction cause, Value pointer, Value size, int alignment, boolean write) {
    Value real = translate(cause, pointer, size, alignment, write);
    Value origin = origin(pointer);
    observer.accept(
        new Access(cause, pointer, origin, size, alignment, write, real, onStack.at(origin)));
    return real;
  }

  private Value translate(
      Instruction cause, Value pointer, Value size, int alignment, boolean write) {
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
        mayDivert(cause, size) ? "__clj_access_or_divert" : "__clj_access",
        types.pointer(0),
        builder.cast(Opcode.PTR_TO_INT, origin(pointer), types.i64()),
        builder.cast(Opcode.PTR_TO_INT, pointer, types.i64()),
        size,
        number(alignment),
        bool(write),
        site(cause));
  }

  private boolean mayDivert(Instruction cause, Value size) {
    return divertsOverruns
        && (cause.opcode() == Opcode.LOAD || cause.opcode() == Opcode.STORE)
        && size.asInteger().orElseThrow() <= Layout.SPILLWAY_BYTES;
  }

  private static boolean isKnownToFit(Variable variable, Value offset, Value size, int alignment) {
    long start = offset.asInteger().orElse(-1);
    long bytes = size.asInteger().orElse(-1);
    return start >= 0 && bytes >= 0 && start <= variable.size() - bytes && start % alignment == 0;
  }

  /** Ends the launch with a fault. */
  void stop(Instruction cause, String reason) {
    Handler handler = incident -> incident.stop(Fault.Kind.INVALID_OPERATION, reason);
    call("__clj_stop", types.voidType(), site(cause), handler(handler));
  }

  /**
   * Runs a handler if {@code condition} holds, and goes on. A worker runs it about once for a site.
   *
   * @param operands up to three {@code i64} values for the handler
   */
  public void reportIf(Value condition, Instruction cause, Handler handler, Value... operands) {
    callWithOperands(
        "__clj_report_if", List.of(condition, site(cause), handler(handler)), operands);
  }

  /** Runs a handler every time, with up to three {@code i64} operands, and goes on. */
  public void tell(Instruction cause, Handler handler, Value... operands) {
    callWithOperands("__clj_tell", List.of(site(cause), handler(handler)), operands);
  }

  private void callWithOperands(String name, List<Value> first, Value... operands) {
    List<Value> arguments = new ArrayList<>(first);
    for (int i = 0; i < OPERANDS; i++) {
      arguments.add(i < operands.length ? operands[i] : number(0));
    }
    call(name, types.voidType(), arguments.toArray(Value[]::new));
  }

  /** The {@code i64} by which support code calls a handler. */
  public Value handler(Handler handler) {
    return number(annotations.addHandler(handler));
  }

  void print(Instruction cause, int printCall, Value arguments) {
    call("__clj_print", types.voidType(), site(cause), number(printCall), arguments);
  }

  Value addressSpace(Value genericPointer) {
    return call("__clj_address_space", types.i32(), genericPointer);
  }

  /** The pointer that another was indexed from: it names the object, however far the index goes. */
  public static Value origin(Value pointer) {
    Value origin = pointer;
    while (origin.opcode() == Opcode.GET_ELEMENT_PTR || origin.opcode() == Opcode.ADDR_SPACE_CAST) {
      origin = origin.operand(0);
    }
    // (char *)0 + address is an old spelling of a cast.
    return origin.isZero() ? pointer : origin;
  }

  /** The {@linkplain Sites site} of an instruction, an {@code i64}. */
  public Value site(Instruction instruction) {
    Instruction site = (Instruction) call(SiteNumbering.PLACEHOLDER, types.i64());
    site.setDebugLocation(instruction.debugLocation());
    return site;
  }

  private Value bool(boolean value) {
    return module.context().constants().bool(value);
  }

  public Value number(long value) {
    return module.context().constants().i64(value);
  }

  /** Calls a function of the support code, which also takes the work-item. */
  public Value call(String name, IrType result, Value... arguments) {
    IrType type = types.function(result, Arrays.stream(arguments).map(Value::type).toList());
    return builder.call(module.declare(name, type), arguments);
  }
}
