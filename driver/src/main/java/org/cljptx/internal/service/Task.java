package org.cljptx.internal.service;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.driver.Argument;
import org.cljptx.internal.driver.CompilerFlag;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.SettingsBuilder;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.driver.Words;
import org.cljptx.internal.frontend.codegen.CodegenOptions.DebugLevel;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;

/**
 * A {@link Job} in the compiler's own terms.
 *
 * @param directory where relative paths start
 */
record Task(Step step, List<Unit> units, List<String> flags, String directory, Job.Target target) {
  private static final List<CompilerFlag> FLAGS = List.of(CompilerFlag.values());

  /** Hosts give these when they compile, but they act when we link. */
  private static final Set<CompilerFlag> BACK_END_FLAGS =
      EnumSet.of(
          CompilerFlag.ARCHITECTURE,
          CompilerFlag.ABI,
          CompilerFlag.PTX_VERSION,
          CompilerFlag.MAX_REGISTERS,
          CompilerFlag.OPTIMIZE,
          CompilerFlag.NV_OPTIMIZE,
          CompilerFlag.OPT_DISABLE,
          CompilerFlag.EXPLAIN,
          CompilerFlag.EXPLAIN_KERNELS,
          CompilerFlag.EXPLAIN_GROUP,
          CompilerFlag.CHECK_PTX,
          CompilerFlag.PTXAS_OPTION,
          CompilerFlag.DISABLE_PASS,
          CompilerFlag.VERIFY_EACH,
          CompilerFlag.VARIANT,
          CompilerFlag.VARIANT_PROSPECTS);

  /** Throws a {@link UsageException} if the host's options are wrong. */
  static Task of(Job job, List<String> userFlags) {
    List<String> flags = new ArrayList<>();
    job.hiddenMacros().forEach(macro -> flags.add("-U" + macro));
    if (job.step() == Step.LINK) {
      job.units().forEach(unit -> flags.addAll(hostFlags(unit.options())));
    }
    if (job.target() == Job.Target.CUDA) {
      flags.add("-lineinfo"); // For CUDA's tools. It leaves the code as it is.
    }
    flags.addAll(hostFlags(job.options()));
    if (job.target() != Job.Target.CPU) {
      flags.add("-arch=" + job.architecture());
    }
    flags.addAll(userFlags);
    flags.add(job.target() == Job.Target.CUDA ? "--abi=cuda" : "--abi=opencl");
    if (job.step() != Step.LINK) {
      return new Task(job.step(), job.units(), flags, job.directory(), job.target());
    }
    // OpenCL lets a linker ignore its maths options, and forbids applying them to some libraries.
    List<String> linkFlags =
        Argument.parse(flags, FLAGS).stream()
            .filter(argument -> BACK_END_FLAGS.contains(argument.flag()))
            .flatMap(argument -> argument.words().stream())
            .toList();
    return new Task(Step.LINK, job.units(), linkFlags, "", job.target());
  }

  /** Checks them on their own, or a last flag that lacks its value would take one of ours. */
  private static List<String> hostFlags(String options) {
    List<String> flags = Words.splitBuildOptions(options);
    new SettingsBuilder().flags(flags);
    return flags;
  }

  /** The task that makes a variant of one of this task's kernels. */
  Task forVariant(Variant variant) {
    List<String> specialised = new ArrayList<>(flags);
    specialised.add("--variant=" + variant);
    return new Task(step, units, specialised, directory, target);
  }

  static Task from(Message message) {
    return new Task(
        Step.valueOf(message.text("step")),
        message.allNested("unit").stream().map(Unit::new).toList(),
        message.allTexts("flag"),
        message.text("directory"),
        Job.Target.valueOf(message.text("target")));
  }

  Message toMessage() {
    Message message =
        new Message()
            .add("step", step.name())
            .add("directory", directory)
            .add("target", target.name());
    units.forEach(unit -> message.add("unit", unit.fields()));
    flags.forEach(flag -> message.add("flag", flag));
    return message;
  }

  /** A digest of all that decides the result, but for the headers on disk. */
  String key(String compilerIdentity) {
    Settings settings = Settings.of(flags);
    Message key =
        new Message()
            .add("compiler", compilerIdentity)
            .add("step", step.name())
            .add("target", target.name())
            .add("settings", settings.toString())
            .add("directory", settings.debugLevel() == DebugLevel.NONE ? "" : directory);
    // The text of a list does not tell "a, b" from "a" and "b".
    settings.preprocessor().includeDirectories().forEach(folder -> key.add("folder", folder));
    settings.preprocessor().forcedIncludes().forEach(file -> key.add("include", file));
    for (Unit unit : units) {
      key.add("source", unit.source()).add("bitcode", unit.bitcode());
      unit.headers().forEach((name, text) -> key.add("header-name", name).add("header", text));
    }
    return Digests.of(key.toBytes());
  }
}
