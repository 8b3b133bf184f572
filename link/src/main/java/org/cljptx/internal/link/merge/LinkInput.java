package org.cljptx.internal.link.merge;

import java.util.Locale;
import java.util.Set;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.MathMode;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.program.Abi;

/**
 * A module to link, which linking consumes.
 *
 * @param file the name that errors give it
 * @param wasRead whether it comes from a file of IR, and so may hold anything
 */
public record LinkInput(String file, IrModule module, boolean wasRead) {
  /** The version of the conventions that our object files follow; see docs/linking.md. */
  public static final int OBJECT_FORMAT = 2;

  public static final String OBJECT_FORMAT_FLAG = "clj-ptx.object-format";
  private static final String LINKED_FLAG = "clj-ptx.abi";

  /** Readies a front-end module to be stored, and linked by another compilation. */
  public static void markAsObject(IrModule module, Set<MathMode> math) {
    Origins.forget(module);
    if (module.flag(OBJECT_FORMAT_FLAG) == null) {
      ProgramMath.record(module, math);
      Metadata format = module.context().metadata().i32(OBJECT_FORMAT);
      module.addFlag(IrModule.FlagBehavior.WARNING, OBJECT_FORMAT_FLAG, format);
    }
  }

  /** Records that a module holds the library as built for an ABI, which cannot be undone. */
  public static void markAsLinked(IrModule module, Abi abi) {
    if (!isLinked(module)) {
      Metadata name = module.context().metadata().string(abi.name().toLowerCase(Locale.ROOT));
      module.addFlag(IrModule.FlagBehavior.WARNING, LINKED_FLAG, name);
    }
  }

  static boolean isLinked(IrModule module) {
    return module.flag(LINKED_FLAG) != null;
  }

  /**
   * Refuses the output of an earlier link, whose work-item functions and parameters would be wrong
   * here. Only lowering to the OpenCL ABI can be repeated.
   */
  public void requireUsable(boolean forOpenCl) {
    Metadata flag = module.flag(LINKED_FLAG);
    String abi = flag == null ? null : flag.asString();
    if (abi != null && !(forOpenCl && abi.equals("opencl"))) {
      throw LinkException.inFile(
          file,
          "it is already linked for --abi=" + abi + "; give the source, or an object from -c");
    }
  }
}
