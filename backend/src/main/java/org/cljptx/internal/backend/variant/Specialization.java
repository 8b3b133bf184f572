package org.cljptx.internal.backend.variant;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.opt.loop.GuardedBlocks;
import org.cljptx.internal.backend.opt.loop.Prefetching;
import org.cljptx.internal.backend.opt.loop.TilePipelining;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.settle.HiddenOperands;
import org.cljptx.internal.backend.settle.SignBits;
import org.cljptx.internal.backend.workaround.FaultyFolds;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Value;
import org.cljptx.internal.program.Geometry;
import org.cljptx.internal.program.Variant;
import org.cljptx.program.Abi;
import org.cljptx.program.KernelDescription;

/**
 * Turns the general code into a variant. It starts from code whose arithmetic is settled, and keeps
 * that arithmetic {@linkplain Pins pinned}, so that only integers, addresses and branches change.
 */
final class Specialization {
  /** What ptxas lets a kernel declare. */
  private static final int MOST_VARIABLE_BYTES = 48 * 1024;

  private final Variant variant;
  private final KernelDescription kernel;
  private final IrModule module;
  private final PassContext context;
  private final List<IrFunction> entries = new ArrayList<>();

  Specialization(Variant variant, KernelDescription kernel, PassContext context) {
    this.variant = variant;
    this.kernel = kernel;
    this.module = context.module();
    this.context = context;
    entries.add(requireNonNull(module.function(kernel.entry())));
    if (context.options().abi() == Abi.CUDA) {
      entries.add(requireNonNull(module.function(kernel.rangeEntry())));
    }
  }

  void run() {
    dropOtherKernels();
    var range = new KnownRange(variant, module);
    range.replaceRegisters();
    entries.stream().skip(1).forEach(range::replaceParameters);
    KnownLocals.apply(variant, entries, module);
    Set<Value> unchanging = new HashSet<>();
    entries.forEach(entry -> unchanging.addAll(KnownBuffers.apply(variant, entry)));
    var pins = new Pins(module);
    module.definedFunctions().forEach(Wrapping::apply);
    entries.forEach(entry -> KnownValues.apply(variant, entry));
    var simplification = new Simplification(pins, context);
    module.definedFunctions().forEach(simplification::run);
    reshape(simplification);
    pins.release();
    new FaultyFolds(module).preventInCleanUp();
    entries.forEach(entry -> KnownBuffers.markLoads(entry, unchanging));
    if (context.options().abi() == Abi.OPENCL) {
      range.allowForParts(context.builder());
    } else {
      range.allowForParts(entries.get(1), context.builder());
    }
    describeLaunch();
    restoreLateRewrites();
    if (localBytes() > MOST_VARIABLE_BYTES) {
      throw Variants.refusal(variant, "it would need too much local memory");
    }
  }

  private void reshape(Simplification simplification) {
    Variant.Shape shape = variant.shape();
    if (shape.isTransposed()) {
      entries.forEach(entry -> Transposition.apply(entry, variant, context.builder()));
    }
    if (shape.groupsPerBlock() > 1) {
      entries.forEach(new GroupJoining(variant, context)::apply);
    }
    if (shape.itemsPerThread() > 1) {
      entries.forEach(new ItemJoining(variant, simplification, context)::apply);
    }
    if (shape.changesLaunch()) {
      entries.forEach(simplification::run);
    }
  }

  private long localBytes() {
    return module.variables().stream()
        .filter(variable -> variable.addressSpace() == AddressSpace.LOCAL)
        .mapToLong(variable -> module.dataLayout().sizeOf(variable.valueType()))
        .sum();
  }

  /** The entries of the variant. */
  List<IrFunction> entries() {
    return entries;
  }

  private void dropOtherKernels() {
    Kernels.of(module).stream()
        .filter(other -> !entries.contains(other))
        .forEach(other -> other.setLinkage(Linkage.INTERNAL));
    context.llvm().run(module, "globaldce");
  }

  /** With a required size, ptxas leaves enough registers for a whole block. */
  private void describeLaunch() {
    List<Integer> required = kernel.requiredWorkGroupSize();
    if (!variant.local().isEmpty()) {
      required =
          IntStream.range(0, 3)
              .mapToObj(axis -> (int) Geometry.size(variant.launchedLocal(), axis))
              .toList();
      MetadataFactory metadata = module.context().metadata();
      Metadata sizes = metadata.node(required.stream().map(metadata::i32).toList());
      entries.forEach(entry -> entry.setMetadata("reqd_work_group_size", sizes));
    }
    context.setKernels(
        List.of(
            new KernelDescription(
                kernel.name(),
                kernel.entry(),
                kernel.parameters(),
                required,
                kernel.localBytes(),
                kernel.constantBytes(),
                kernel.hints())));
    if (variant.shape().maxRegisters() > 0) {
      context.limitRegisters(variant.shape().maxRegisters());
    }
  }

  /** Simplifying has undone some passes, and made work for others. */
  private void restoreLateRewrites() {
    List<FunctionPass> passes =
        new ArrayList<>(
            List.of(
                new GuardedBlocks(),
                new SignBits(),
                new HiddenOperands(/* idsAreBounded= */ true)));
    if (!variant.global().isEmpty()
        && Geometry.volume(variant.global()) <= Prefetching.SMALL_LAUNCH) {
      passes.add(new TilePipelining(/* isKnownSmall= */ true));
      passes.add(new Prefetching(/* isKnownSmall= */ true));
    }
    for (FunctionPass pass : passes) {
      for (IrFunction function : module.definedFunctions()) {
        context.dropAnalyses(function);
        pass.run(function, context);
      }
    }
    context.llvm().run(module, "function(early-cse,loop-mssa(licm),dce),globaldce");
  }
}
