package org.cljptx.internal.driver;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.options.TargetMacro;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.program.Abi;

/**
 * What a program is compiled for, as its macros see it. A module records the macros that its source
 * used, and is then linked only where they have the same values. Even a later architecture will not
 * do: two files could lay out one struct differently.
 *
 * @param name what a message calls it
 * @param macros the values of those that are defined
 */
public record Target(String name, Map<TargetMacro, Integer> macros) {
  static final Target CPU = new Target("the CPU device", Map.of());

  private static final String FLAG_PREFIX = "clj-ptx.macro.";

  /** What is recorded of a macro that is not defined. */
  private static final int UNDEFINED = 0;

  static Target gpu(Architecture architecture, Abi abi) {
    Map<TargetMacro, Integer> macros = new EnumMap<>(TargetMacro.class);
    macros.put(TargetMacro.ARCH, architecture.sm());
    if (architecture.suffix().equals("a")) {
      macros.put(TargetMacro.ARCH_SPECIFIC, architecture.sm());
    }
    if (!architecture.suffix().isEmpty()) {
      macros.put(TargetMacro.ARCH_FAMILY_SPECIFIC, architecture.sm());
    }
    macros.put(abi == Abi.CUDA ? TargetMacro.ABI_CUDA : TargetMacro.ABI_OPENCL, 1);
    return new Target(
        "-arch=" + architecture + " --abi=" + abi.name().toLowerCase(Locale.ROOT), macros);
  }

  /** Notes in a module that its source used some macros. */
  public void bind(IrModule module, Set<TargetMacro> used) {
    for (TargetMacro macro : used) {
      Metadata value = module.context().metadata().i32(valueOf(macro));
      module.addFlag(IrModule.FlagBehavior.WARNING, FLAG_PREFIX + macro.spelling(), value);
    }
  }

  /** Throws a {@link LinkException} if an input's source would have read otherwise here. */
  public void requireFit(LinkInput input) {
    for (TargetMacro macro : TargetMacro.values()) {
      Metadata flag = input.module().flag(FLAG_PREFIX + macro.spelling());
      long recorded = flag == null ? valueOf(macro) : flag.asInteger().orElse(UNDEFINED);
      if (recorded != valueOf(macro)) {
        throw LinkException.inFile(
            input.file(),
            "its source uses %s, which was %s; compile it again for %s"
                .formatted(
                    macro.spelling(), recorded == UNDEFINED ? "not defined" : recorded, name));
      }
    }
  }

  private int valueOf(TargetMacro macro) {
    return macros.getOrDefault(macro, UNDEFINED);
  }
}
