package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.cpu.CpuLink;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The part of {@link Instrumentation} that handles calls. What the CPU cannot do becomes a fault
 * where it is executed, so that the other kernels of the program still run.
 */
final class CallLowering {
  /** The library reports a misuse by calling a function named with this prefix and the reason. */
  private static final String FAILURE = "__clj_fail.";

  private final IrModule module;
  private final IrModule supportModule;
  private final IrBuilder builder;
  private final SupportCalls support;
  private final Annotations annotations;
  private final IrTypes types;
  private final Constants constants;

  CallLowering(
      IrModule module,
      IrModule supportModule,
      IrBuilder builder,
      SupportCalls support,
      Annotations annotations) {
    this.module = module;
    this.supportModule = supportModule;
    this.builder = builder;
    this.support = support;
    this.annotations = annotations;
    this.types = module.context().types();
    this.constants = module.context().constants();
  }

  void lower(Call call) {
    builder.positionBefore(call);
    if (!(call.callee() instanceof IrFunction callee)) {
      stop(call, CpuLink.NO_INLINE_PTX);
    } else if (callee.isIntrinsic()) {
      lowerIntrinsic(call, callee.baseName());
    } else if (callee.isDeclaration()) {
      lowerExternal(call, callee.name());
    }
  }

  private void lowerExternal(Call call, String name) {
    if (name.equals("printf")) {
      lowerPrintf(call);
    } else if (name.startsWith(FAILURE)) {
      stop(call, name.substring(FAILURE.length()));
    } else if (!name.startsWith("__clj_") || supportModule.function(name) == null) {
      refuse(call, name);
    } else if (CpuLink.isWait(name)) {
      support.call("__clj_wait_at", types.voidType(), support.site(call));
    }
  }

  private void lowerIntrinsic(Call call, String name) {
    switch (name) {
      case "llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove" -> lowerCopy(call);
      case "llvm.memset", "llvm.memset.inline" -> lowerFill(call);
      case "llvm.assume", "llvm.lifetime.start", "llvm.lifetime.end", "llvm.prefetch" ->
          call.erase();
      case "llvm.experimental.noalias.scope.decl", "llvm.ptrmask", "llvm.is.constant" -> {}
      case "llvm.trap", "llvm.debugtrap", "llvm.ubsantrap" -> stop(call, "a trap was executed");
      case "llvm.fma" -> widenHalfFma(call);
      case "llvm.nvvm.isspacep.global" -> testSpace(call, Space.GLOBAL);
      case "llvm.nvvm.isspacep.shared" -> testSpace(call, Space.LOCAL);
      case "llvm.nvvm.isspacep.local" -> testSpace(call, Space.PRIVATE);
      case "llvm.nvvm.isspacep.const" -> testSpace(call, Space.CONSTANT);
      default -> {
        if (name.startsWith("llvm.nvvm.")
            || call.arguments().stream().anyMatch(value -> value.type().scalar().isPointer())) {
          refuse(call, name);
        }
      }
    }
  }

  private void lowerCopy(Call call) {
    Value size = length(call);
    Value source = support.access(call, call.operand(1), size, 1, false);
    Value target = support.access(call, call.operand(0), size, 1, true);
    IrFunction move = module.intrinsic("llvm.memmove", target.type(), source.type(), size.type());
    builder.call(move, target, source, size, call.operand(3));
    call.erase();
  }

  private void lowerFill(Call call) {
    Value size = length(call);
    builder.memset(support.access(call, call.operand(0), size, 1, true), 1, call.operand(1), size);
    call.erase();
  }

  private Value length(Call copyOrFill) {
    Value length = builder.resizeInteger(copyOrFill.operand(2), types.i64(), false);
    return length.asInteger().isPresent() ? length : builder.freeze(length);
  }

  /** The back end would compute it in float, and so round twice. */
  private void widenHalfFma(Call call) {
    if (call.type().scalar().equals(types.f16())) {
      IrType wide = call.type().withScalar(types.f64());
      List<Value> operands =
          call.arguments().stream().map(value -> builder.resizeFloat(value, wide)).toList();
      Value result = builder.call(module.intrinsic("llvm.fma", wide), operands);
      call.replaceWith(builder.resizeFloat(result, call.type()));
    }
  }

  private void testSpace(Call call, Space space) {
    Value actual = support.addressSpace(call.operand(0));
    call.replaceWith(builder.compare(IntPredicate.EQ, actual, constants.i32(space.number())));
  }

  /** Packs the arguments on the stack, for the host to format. */
  private void lowerPrintf(Call call) {
    DataLayout layout = module.dataLayout();
    List<Value> arguments = new ArrayList<>();
    List<PrintedValue> shapes = new ArrayList<>();
    int size = 0;
    for (Value argument : call.arguments()) {
      IrType type = argument.type();
      IrType element = type.scalar();
      if (!element.isInteger() && !element.isFloatingPoint() && !element.isPointer()) {
        stop(call, "printf cannot print a struct");
        return;
      }
      int elementBytes = (int) layout.storeSizeOf(element);
      int elements = type.isVector() ? type.vectorLength() : 1;
      arguments.add(
          element.isPointer() ? builder.cast(Opcode.PTR_TO_INT, argument, types.i64()) : argument);
      shapes.add(new PrintedValue(size, element.isFloatingPoint(), elementBytes, elements));
      size += elementBytes * elements;
    }
    builder.positionAtStart(call.function().entry());
    Value block = builder.alloca(types.array(types.i8(), size), 1);
    builder.positionBefore(call);
    for (int i = 0; i < arguments.size(); i++) {
      builder.store(arguments.get(i), builder.offset(block, shapes.get(i).offset()), 1);
    }
    support.print(call, annotations.addPrintCall(shapes), block);
    remove(call);
  }

  private void refuse(Call call, String function) {
    stop(call, "'" + function + "' is not available on the CPU device");
  }

  private void stop(Call call, String reason) {
    support.stop(call, reason);
    remove(call);
  }

  private void remove(Call call) {
    if (!call.type().isVoid()) {
      call.replaceAllUsesWith(constants.zero(call.type()));
    }
    call.erase();
  }
}
