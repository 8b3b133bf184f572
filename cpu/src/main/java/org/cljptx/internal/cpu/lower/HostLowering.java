package org.cljptx.internal.cpu.lower;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.opt.maths.WideIntegers;
import org.cljptx.internal.backend.workaround.FaultyFolds;
import org.cljptx.internal.cpu.CpuProgram;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.NativeCalls;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.TargetMachine;
import org.cljptx.program.KernelDescription;

/**
 * Compiles a program for the host. The checks go in before any optimisation, so that they see the
 * accesses that the source makes, at every level.
 */
public final class HostLowering {
  private static final String PROGRAM_PREFIX = "program.";
  private static final String ENTRY_PREFIX = "cpu.kernel.";
  private static final String UNDEFINED_BEHAVIOUR = "cpu.undefined_behaviour";

  /** Inlined checks run faster, but in a large program they cost far more time to compile. */
  private static final int MOST_INLINED_CHECKS = 400;

  /** The attribute of the support functions that are subject to that limit. */
  private static final String AT_EVERY_ACCESS = "at-every-access";

  private final CpuProgram program;
  private final List<? extends Instrumenter> checks;
  private final IrContext context;
  private final IrModule module;
  private final IrModule support;
  private final TargetMachine machine;
  private final Passes passes;
  private final Annotations annotations = new Annotations();

  private HostLowering(CpuProgram program, List<? extends Instrumenter> checks, IrContext context) {
    this.checks = checks;
    this.program = program;
    this.context = context;
    module = context.parse("program", program.bitcode());
    support = context.parse("support", SupportCode.text(checks));
    machine = TargetMachine.host(context, program.optimizationLevel());
    machine.adopt(module);
    machine.adopt(support);
    passes = new Passes(machine);
  }

  /**
   * Compiles some of its kernels. Program-scope variables get the same addresses for any choice.
   */
  public static HostProgram compile(
      CpuProgram program, List<KernelDescription> kernels, List<? extends Instrumenter> checks) {
    try (var context = new IrContext()) {
      return new HostLowering(program, checks, context).compile(kernels);
    }
  }

  /** The name that a function had before the lowering. */
  public static String linkedName(IrFunction function) {
    String name = function.name();
    return name.startsWith(PROGRAM_PREFIX) ? name.substring(PROGRAM_PREFIX.length()) : name;
  }

  /** Whether a function is one that the lowering has made to call a kernel. */
  public static boolean isEntry(IrFunction function) {
    return function.name().startsWith(ENTRY_PREFIX);
  }

  private HostProgram compile(List<KernelDescription> chosen) {
    keepOnly(chosen);
    List<KernelEntry> entries = prepare(chosen);
    Variables variables = new Variables(module);
    List<List<Variable>> reached = new ArrayList<>();
    for (KernelEntry entry : entries) {
      entry.define(module, variables.nextId());
      reached.add(variables.reachedBy(entry.kernel()));
    }
    new Instrumentation(module, support, variables, annotations, checks).run();
    var sites = new SiteNumbering(annotations.sites());
    List<IrFunction> roots =
        entries.stream().map(entry -> requireNonNull(module.function(entry.symbol()))).toList();
    roots.forEach(sites::addRoot);
    module.stripDebugInfo();
    new HiddenParameters(module, roots, sites).add();
    linkSupport(entries);
    Set<String> coroutines = new Coroutines(module).convert(passes);

    Map<String, HostKernel> kernels = new HashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      KernelEntry entry = entries.get(i);
      kernels.put(
          entry.description().name(),
          new HostKernel(
              entry.symbol(),
              coroutines.contains(entry.symbol()),
              reached.get(i),
              variables.nextId(),
              entry.argumentOffsets()));
    }
    module.verify();
    limitInlining();
    forbidVectorization();
    var faultyFolds = new FaultyFolds(module);
    faultyFolds.preventEverywhere();
    passes.run(module, "default<O" + program.optimizationLevel() + ">");
    faultyFolds.lift();
    IrBuilder builder = context.newBuilder();
    module.definedFunctions().forEach(function -> WideIntegers.lower(function, builder));
    guardUnreachableCode();
    module.definedFunctions().forEach(HostLowering::fixFrame);
    return new HostProgram(
        ByteBuffer.wrap(machine.emitObject(module)), kernels, variables.statics(), annotations);
  }

  /**
   * LLVM 20's straight-line vectoriser drops the sign extension of {@code (double)(uint)c}. A named
   * pipeline overrides the pass builder's switches for it, but it obeys this attribute.
   */
  private void forbidVectorization() {
    module.definedFunctions().forEach(function -> function.attributes().add("noimplicitfloat"));
  }

  /**
   * Moves variables back to the entry block, which inlined checks may have split in front of them.
   * LLVM would allocate them at run time, and leave the stack misaligned for vector arguments.
   */
  private static void fixFrame(IrFunction function) {
    for (Instruction instruction : function.instructions()) {
      if (instruction.isDynamicAlloca()) {
        instruction.moveBefore(requireNonNull(function.entry().first()));
      }
    }
  }

  /** Drops the code that these kernels do not reach. */
  private void keepOnly(List<KernelDescription> kernels) {
    for (GlobalVariable variable : module.variables()) {
      if (variable.linkage() == Linkage.APPENDING) {
        variable.erase();
      }
    }
    passes.run(module, "globaldce");
    module.variables().forEach(variable -> variable.setLinkage(Linkage.EXTERNAL));
    for (KernelDescription kernel : program.kernels()) {
      if (!kernels.contains(kernel)) {
        requireNonNull(module.function(kernel.name())).setLinkage(Linkage.INTERNAL);
      }
    }
    passes.run(module, "globaldce");
  }

  /** Moves scalars into registers, and the program's names out of the C library's way. */
  private List<KernelEntry> prepare(List<KernelDescription> kernels) {
    IrBuilder builder = context.newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      function.attributes().remove("optnone");
      InitialValues.addTo(function, builder);
    }
    passes.run(module, "function(mem2reg)");
    List<KernelEntry> entries = new ArrayList<>();
    for (KernelDescription kernel : kernels) {
      IrFunction function = requireNonNull(module.function(kernel.name()));
      entries.add(new KernelEntry(kernel, function, ENTRY_PREFIX + entries.size()));
    }
    for (IrFunction function : module.definedFunctions()) {
      function.setName(PROGRAM_PREFIX + function.name());
    }
    return entries;
  }

  private void linkSupport(List<KernelEntry> entries) {
    IrFunction host = requireNonNull(support.function("cpu.host"));
    host.replaceAllUsesWith(
        context
            .constants()
            .intToPointer(context.constants().i64(NativeCalls.callbackAddress()), host.type()));
    module.linkIn(support);
    Set<String> exported =
        new HashSet<>(
            List.of(
                HostProgram.START_GROUP,
                HostProgram.RESUME_GROUP,
                UNDEFINED_BEHAVIOUR,
                "__truncdfhf2"));
    entries.forEach(entry -> exported.add(entry.symbol()));
    for (IrFunction function : module.definedFunctions()) {
      function.setLinkage(exported.contains(function.name()) ? Linkage.EXTERNAL : Linkage.INTERNAL);
    }
  }

  private void limitInlining() {
    for (IrFunction function : module.definedFunctions()) {
      if (function.attributes().string(AT_EVERY_ACCESS) != null
          && function.calls().size() > MOST_INLINED_CHECKS) {
        function.attributes().add("noinline");
      }
    }
  }

  /** Where the optimiser has made use of undefined behaviour, execution would run off the code. */
  private void guardUnreachableCode() {
    IrFunction report = requireNonNull(module.function(UNDEFINED_BEHAVIOUR));
    IrBuilder builder = context.newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      for (BasicBlock block : function.blocks()) {
        Instruction end = requireNonNull(block.terminator());
        if (end.opcode() == Opcode.UNREACHABLE && !neverArrivesAtEnd(block)) {
          builder.positionBefore(end);
          builder.call(report);
        }
      }
    }
  }

  private static boolean neverArrivesAtEnd(BasicBlock block) {
    return block.instructions().stream()
        .anyMatch(
            instruction ->
                instruction instanceof Call call
                    && call.callee() instanceof IrFunction callee
                    && callee.attributes().has("noreturn"));
  }
}
