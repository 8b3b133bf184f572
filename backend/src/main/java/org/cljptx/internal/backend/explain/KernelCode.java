package org.cljptx.internal.backend.explain;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.backend.analysis.SourceLoops;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;

/** A kernel with the functions that it calls, as they are between two passes. */
record KernelCode(
    KernelDescription description,
    IrFunction entry,
    List<IrFunction> functions,
    PassContext context) {

  /** The kernels that remarks are wanted for. */
  static List<KernelCode> chosen(IrModule module, PassContext context) {
    return context.kernels().stream()
        .filter(context.remarks().options()::covers)
        .map(kernel -> of(kernel, module, context))
        .toList();
  }

  private static KernelCode of(KernelDescription kernel, IrModule module, PassContext context) {
    IrFunction entry = requireNonNull(module.function(kernel.entry()));
    List<IrFunction> functions =
        new CallGraph(module)
            .reachableFrom(entry).stream().filter(callee -> !callee.isDeclaration()).toList();
    return new KernelCode(kernel, entry, functions, context);
  }

  /** The same kernel in a copy of the module. */
  KernelCode in(IrModule copy) {
    return of(description, copy, context);
  }

  String name() {
    return description.name();
  }

  Stream<Instruction> instructions() {
    return functions.stream().flatMap(function -> function.instructions().stream());
  }

  Stream<Loop> loops() {
    return functions.stream().flatMap(function -> context.analyses(function).loops().stream());
  }

  SourceLoops sourceLoops() {
    return context.remarks().sourceLoops();
  }

  void add(Remark remark) {
    context.remarks().add(entry, remark);
  }

  /** The parameter of the source that a value is, if any. */
  Optional<KernelParameter> parameter(Value value) {
    return value instanceof Argument argument && argument.function().equals(entry)
        ? Optional.of(description.parameters().get(argument.index()))
        : Optional.empty();
  }
}
