package org.cljptx.internal.backend.workaround;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cljptx.program.KernelDescription;

/** Mends what the back end writes but ptxas rejects, or what differs from run to run. */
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

  private PtxText() {}

  public static String repair(String ptx) {
    String stable = CALL_NUMBER.matcher(ptx).replaceAll("");
    stable = NarrowIntegers.respell(HalfDenormals.respell(stable));
    stable = PackedHalves.respell(HalfSigns.respell(stable));
    stable = HighProducts.respell(AssumedRanges.respell(stable));
    stable = FalseFusions.respell(FalseRotations.respell(stable));
    stable = INITIALIZED.matcher(stable).replaceAll(PtxText::addOffsets);
    return stable.contains(".file") ? FILE.matcher(stable).replaceAll(PtxText::mendPath) : stable;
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
