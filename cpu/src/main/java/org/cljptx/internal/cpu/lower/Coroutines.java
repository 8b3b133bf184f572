package org.cljptx.internal.cpu.lower;

import static java.util.Collections.frequency;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Turns the entry of each kernel whose work-items wait for each other into a coroutine.
 *
 * <p>LLVM's coroutines have no stack, so every function on a path to a wait is inlined first. That
 * also gives each path its own suspension point, by which the scheduler tells barriers apart.
 */
final class Coroutines {
  /** A kernel with more waits is split before it is optimised, which bounds the time of both. */
  private static final int MOST_WAITS_TO_OPTIMIZE_ACROSS = 128;

  private final IrModule module;
  private final IrBuilder builder;
  private final IrTypes types;
  private final Constants constants;

  Coroutines(IrModule module) {
    this.module = module;
    builder = module.context().newBuilder();
    types = module.context().types();
    constants = module.context().constants();
  }

  /** Returns the names of the entries that have become coroutines. */
  Set<String> convert(Passes passes) {
    IrFunction wait = function("cpu.wait");
    IrFunction frame = function("cpu.frame");
    List<IrFunction> entries = new ArrayList<>();
    List<IrFunction> waiting = wait.calls().stream().map(Call::function).toList();
    for (IrFunction function : CallGraph.withCallers(waiting)) {
      if (function.linkage() == Linkage.EXTERNAL) {
        entries.add(function);
      } else {
        function.attributes().remove("noinline");
        function.attributes().add("alwaysinline");
      }
    }
    // External for the while, so that they survive the passes.
    wait.setLinkage(Linkage.EXTERNAL);
    frame.setLinkage(Linkage.EXTERNAL);
    passes.run(module, "globaldce,always-inline");
    entries.forEach(new WaitPoints(wait, builder)::number);
    List<IrFunction> callers = wait.calls().stream().map(Call::function).toList();
    List<IrFunction> huge =
        entries.stream()
            .filter(entry -> frequency(callers, entry) > MOST_WAITS_TO_OPTIMIZE_ACROSS)
            .toList();

    wait.attributes().add("alwaysinline");
    wait.setLinkage(Linkage.INTERNAL);
    passes.run(module, "always-inline,globaldce");
    for (IrFunction entry : huge) {
      preventRecomputation(entry);
      convert(entry, frame);
    }
    if (!huge.isEmpty()) {
      passes.run(module, "coro-early,cgscc(coro-split)");
    }
    entries.stream().filter(entry -> !huge.contains(entry)).forEach(entry -> convert(entry, frame));
    frame.setLinkage(Linkage.INTERNAL);
    return entries.stream().map(IrFunction::name).collect(toSet());
  }

  /**
   * After each wait LLVM would rather compute a value again than keep it, and all the arithmetic
   * that led to it too. For a running sum, that code grows with the square of the waits. It does
   * not repeat a {@code freeze}.
   */
  private void preventRecomputation(IrFunction entry) {
    for (Instruction value : entry.instructions()) {
      if (!(value instanceof Phi || value instanceof Call || value.opcode() == Opcode.ALLOCA)
          && value.users().stream()
              .anyMatch(user -> !((Instruction) user).block().equals(value.block()))) {
        builder.positionBefore(requireNonNull(value.next()));
        Instruction frozen = (Instruction) builder.freeze(value);
        value.replaceAllUsesWith(frozen);
        frozen.setOperand(0, value);
      }
    }
  }

  private void convert(IrFunction entry, IrFunction frame) {
    List<Instruction> body = entry.instructions();
    BasicBlock exit = entry.appendBlock("exit");
    Value none = constants.zero(types.token());
    Value nothing = constants.zero(types.pointer(0));
    entry.attributes().add("presplitcoroutine");

    builder.positionAtStart(entry.entry());
    Value id =
        builder.call(module.intrinsic("llvm.coro.id"), constants.i32(0), nothing, nothing, nothing);
    Value size = builder.call(module.intrinsic("llvm.coro.size", types.i64()));
    Value field = builder.call(frame, size, entry.parameter(0));
    Value memory = builder.load(types.pointer(0), field, Long.BYTES);
    Value handle = builder.call(module.intrinsic("llvm.coro.begin"), id, memory);
    // To LLVM the handle is a new pointer: unless it escapes, all stores to the frame are dead.
    builder.store(handle, field, Long.BYTES);

    builder.positionAtEnd(exit);
    builder.call(module.intrinsic("llvm.coro.end"), handle, constants.bool(false), none);
    builder.returnVoid();

    for (Instruction instruction : body) {
      if (instruction.opcode() == Opcode.RET) {
        branchInstead(instruction, exit);
      } else if (instruction instanceof Call call
          && call.callee().name().equals("cpu.leave_coroutine")) {
        branchInstead(requireNonNull(instruction.next()), exit);
        instruction.erase();
      }
    }
  }

  private void branchInstead(Instruction terminator, BasicBlock target) {
    builder.positionBefore(terminator);
    builder.branch(target);
    terminator.erase();
  }

  private IrFunction function(String name) {
    return requireNonNull(module.function(name), name);
  }
}
