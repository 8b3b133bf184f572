package org.cljptx.internal.link.ptx;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cljptx.program.KernelDescription;

/**
 * Mends what the back end writes but ptxas rejects or gets wrong, or what differs from run to run.
 */
public final class PtxText {
  private static final String STRING = "\"((?:[^\"\\\\]|\\\\.)*+)\"";
  private static final Pattern FILE =
      Pattern.compile(
          "^(\\s*\\.file\\s+[0-9]+) (?:" + STRING + " )?" + STRING + "$", Pattern.MULTILINE);

  /** A comment that numbers calls by a counter of the whole process. */
  private static final Pattern CALL_NUMBER = Pattern.compile(" // callseq [0-9]+(, [0-9]+)?");

  private static final Pattern INITIALIZED =
      Pattern.compile("^\\.[^\"=\\n]*+= .*", Pattern.MULTILINE);

  /** In an initialiser, ptxas takes "table+-4" but not "table-4". */
  private static final Pattern SUBTRACTION = Pattern.compile("-(?<=[\\w$)]-)");

  /**
   * ptxas 13 folds a signed byte or half-word field into a conversion or division that is unsigned,
   * and makes that signed. It gets the same right, and as fast, when the sign is extended apart.
   */
  private static final Pattern SIGNED_FIELD =
      Pattern.compile("\tbfe\\.s32 \t(%r[0-9]+), ([^;\n]+), (8|16);");

  private static final String FIELD_THEN_SIGN = "\tbfe.u32 \t$1, $2, $3;\n\tcvt.s32.s$3 \t$1, $1;";

  /**
   * The arguments and results of calls are fields of registers, and suffer the same. A byte that is
   * loaded into 16 bits even keeps its sign when it is widened as unsigned.
   */
  private static final Pattern SIGNED_PARAMETER =
      Pattern.compile("\t(ld\\.param(?:\\.v[24])?)\\.s(8|16)( \t([^\\[\n]+)\\[[^;\n]+;)");

  private static final Pattern NARROW_REGISTER = Pattern.compile("%r(s?)[0-9]+");

  private PtxText() {}

  public static String repair(String ptx) {
    String stable = CALL_NUMBER.matcher(ptx).replaceAll("");
    stable = SIGNED_FIELD.matcher(stable).replaceAll(FIELD_THEN_SIGN);
    stable = SIGNED_PARAMETER.matcher(stable).replaceAll(PtxText::extendApart);
    stable = INITIALIZED.matcher(stable).replaceAll(PtxText::addOffsets);
    return stable.contains(".file") ? FILE.matcher(stable).replaceAll(PtxText::mendPath) : stable;
  }

  private static String extendApart(MatchResult load) {
    String bits = load.group(2);
    var extensions = new StringBuilder();
    for (Matcher register = NARROW_REGISTER.matcher(load.group(4)); register.find(); ) {
      String width = register.group(1).isEmpty() ? "32" : "16";
      extensions.append("\n\tcvt.s%s.s%s \t%3$s, %3$s;".formatted(width, bits, register.group()));
    }
    return Matcher.quoteReplacement(
        extensions.isEmpty()
            ? load.group()
            : "\t" + load.group(1) + ".u" + bits + load.group(3) + extensions);
  }

  private static String addOffsets(MatchResult variable) {
    return Matcher.quoteReplacement(SUBTRACTION.matcher(variable.group()).replaceAll("+-"));
  }

  /** ptxas takes one string, and ends it at the first quote, escaped or not. */
  private static String mendPath(MatchResult directive) {
    String folder = directive.group(2);
    String file = directive.group(3);
    String path = folder == null || file.startsWith("/") ? file : folder + "/" + file;
    String escaped = path.replace("\\\\", "\\134").replace("\\\"", "\\042");
    return Matcher.quoteReplacement(directive.group(1) + " \"" + escaped + "\"");
  }

  /**
   * The section from which NVIDIA's OpenCL learns the required work-group sizes, if there are any.
   */
  public static String attributesSection(List<KernelDescription> kernels) {
    List<String> entries = new ArrayList<>();
    for (KernelDescription kernel : kernels) {
      if (!kernel.requiredWorkGroupSize().isEmpty()) {
        String sizes =
            kernel.requiredWorkGroupSize().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(","));
        entries.add(
            ".metadata "
                + entries.size()
                + " {\n\t\"cl_kernel_attributes\",\n\t\""
                + kernel.entry()
                + "\",\n\t\"reqd_work_group_size("
                + sizes
                + ")\"\n}\n");
      }
    }
    return entries.isEmpty() ? "" : ".metadata_section {\n" + String.join("", entries) + "}\n";
  }
}
