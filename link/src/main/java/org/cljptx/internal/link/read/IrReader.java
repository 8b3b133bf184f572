package org.cljptx.internal.link.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmException;
import org.cljptx.internal.llvm.Metadata;
import org.jspecify.annotations.Nullable;

/** Makes a verified module of one file, in this process. A damaged file may crash LLVM here. */
final class IrReader {
  private static final int LLVM_VERSION = 20;
  private static final String DEBUG_FORMAT_FLAG = "Debug Info Version";
  private static final int DEBUG_FORMAT = 3;
  private static final Pattern SCALABLE_VECTOR =
      Pattern.compile("(?m)^(?:[^;\"<\n]++|\"[^\"\n]*+\"|<(?!\\s*vscale\\s))*+<\\s*vscale\\s+x\\s");

  private final IrContext context;
  private final String file;

  IrReader(IrContext context, String file) {
    this.context = context;
    this.file = file;
  }

  /** Reads bitcode that we wrote. */
  IrModule read(byte[] bitcode) {
    IrModule module = parseAndVerify(bitcode);
    requireLinkable(module);
    return module;
  }

  /** Reads anyone's IR, and makes it as safe for the later stages as ours. */
  IrModule readForeign(byte[] contents) {
    IrModule module = read(contents);
    Optional<String> feature = ForeignFeatures.find(module);
    if (feature.isPresent()) {
      throw refusal(feature.get() + " is not supported");
    }
    Origins.forget(module);
    return withEmittableDebugInfo(module);
  }

  private IrModule parseAndVerify(byte[] contents) {
    requireReadable(contents);
    IrModule module;
    try {
      module = context.parse(file, contents);
    } catch (LlvmException e) {
      throw refusal("cannot read LLVM IR (damaged, or newer than LLVM 20): " + gist(e));
    }
    // Looking a flag up would crash on a malformed one, before the verifier could refuse it.
    for (Metadata flag : module.namedMetadata("llvm.module.flags")) {
      List<Metadata> parts = flag.operands();
      if (parts.size() != 3
          || parts.get(0).asInteger().isEmpty()
          || parts.get(1).asString() == null) {
        throw refusal("invalid LLVM IR: a module flag is not a behaviour, a name and a value");
      }
    }
    if (number(module.flag(DEBUG_FORMAT_FLAG)) != DEBUG_FORMAT) {
      module.stripDebugInfo();
    }
    try {
      module.verify();
    } catch (LlvmException e) {
      throw refusal("invalid LLVM IR: " + gist(e));
    }
    return module;
  }

  /** LLVM would take an empty file for an empty module, and may misread a later LLVM's bitcode. */
  private void requireReadable(byte[] contents) {
    if (contents.length == 0) {
      throw refusal("cannot read LLVM IR: the file is empty");
    }
    OptionalInt bitcodeVersion = BitcodeHeader.producerVersion(contents);
    // The verifier aborts on some uses of these, and the GPU has none.
    if (bitcodeVersion.isEmpty()
        && SCALABLE_VECTOR.matcher(new String(contents, ISO_8859_1)).find()) {
      throw refusal("a scalable vector is not supported");
    }
    int producer = bitcodeVersion.orElse(LLVM_VERSION);
    if (producer > LLVM_VERSION) {
      throw tooNew("the bitcode is from LLVM " + producer + ",", LLVM_VERSION);
    }
  }

  private void requireLinkable(IrModule module) {
    String triple = module.triple();
    if (!triple.isEmpty() && !triple.startsWith("nvptx64")) {
      throw refusal("the target triple is '" + triple + "', but only nvptx64 IR can be linked");
    }
    if (module.hasAliases()) {
      throw refusal("an alias is not supported");
    }
    long format = number(module.flag(LinkInput.OBJECT_FORMAT_FLAG));
    if (format > LinkInput.OBJECT_FORMAT) {
      throw tooNew("object format " + format + " is", LinkInput.OBJECT_FORMAT);
    }
  }

  /**
   * Withdraws a request for call-site entries, on which the back end crashes; drops annotations,
   * which it trusts but nothing verifies; and makes line tables plain directives, so that ptxas
   * still optimises. The C API can reach these only through text.
   */
  private IrModule withEmittableDebugInfo(IrModule module) {
    if (module.namedMetadata("llvm.dbg.cu").isEmpty()) {
      return module;
    }
    String original = module.toString();
    String mended =
        original
            .replaceAll("(?m)^(![0-9]+ = .*!DISubprogram\\(.*)DIFlagAllCallsDescribed", "$1 0")
            .replaceAll("(?m)^(![0-9]+ = .*), annotations: !([0-9]+|\"[^\"]*\")", "$1")
            .replaceAll("(?m)^(![0-9]+ = .*emissionKind: )LineTablesOnly", "$1DebugDirectivesOnly");
    return mended.equals(original) ? module : parseAndVerify(mended.getBytes(UTF_8));
  }

  private static long number(@Nullable Metadata flag) {
    return flag == null ? 0 : flag.asInteger().orElse(0);
  }

  /** The first line of LLVM's message, without the file name and severity that ours repeats. */
  private String gist(LlvmException failure) {
    String line = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    return line.replaceFirst("^" + Pattern.quote(file) + ":([0-9]+):[0-9]+: error:", "line $1:")
        .replaceFirst("^" + Pattern.quote(file) + ": error: ", "");
  }

  private LinkException tooNew(String what, int newestRead) {
    return refusal(what + " newer than this release reads (" + newestRead + ")");
  }

  private LinkException refusal(String message) {
    return LinkException.inFile(file, message);
  }
}
