package org.cljptx.internal.backend.lower;

import java.util.List;
import java.util.regex.Pattern;

/** Works out the PTX version that a piece of inline assembly needs, from the words that it uses. */
final class InlinePtx {
  private record Feature(int ptx, Pattern pattern) {
    Feature(int ptx, String... words) {
      this(ptx, Pattern.compile(String.join("|", words)));
    }
  }

  /** From the release notes of the PTX ISA, newest first. */
  private static final List<Feature> FEATURES =
      List.of(
          new Feature(87, "kind::", "\\.block_scale", "\\bmma\\..*m16n8k16.*\\.e[45]m[23]"),
          new Feature(
              86,
              "tcgen05",
              "\\.f32x2",
              "\\bst\\.bulk",
              "clusterlaunchcontrol",
              "\\.u?e[238]m[0-3]x2",
              "\\bfence\\.(acquire|release)",
              "\\bredux\\..*\\.f32",
              "\\.m16n16\\b",
              "\\.m8n16\\b"),
          new Feature(85, "::ordered_metadata"),
          new Feature(
              84, "\\bmma\\..*\\.e[45]m[23]", "\\bwgmma\\..*(s8\\.u8|u8\\.s8)", "\\.sys\\..*b128"),
          new Feature(83, "\\.b128", "tensormap\\.", "proxy\\.tensormap", "param::"),
          new Feature(82, "\\.mmio", "\\blop3\\.(or|and)", "\\bwgmma\\.mma_async\\.sp"),
          new Feature(
              81,
              "multimem",
              "\\b(st|red)\\.async",
              "%aggr_smem_size",
              "\\b(atom|red)\\..*\\.v[248]\\.",
              "\\.satfinite\\b",
              "\\.e[45]m[23]x2"),
          new Feature(
              80,
              "wgmma",
              "\\belect\\.",
              "setmaxnreg",
              "\\.async\\.bulk",
              "proxy\\.async",
              "\\.[su]16x2",
              "expect_tx",
              "complete_tx",
              "mbarrier_init",
              "\\b(min|max)\\.relu",
              "%current_graph_exec",
              "\\b(mbarrier|barrier\\.cluster)\\..*\\.(acquire|release|relaxed|cluster)\\b"),
          new Feature(
              78,
              "::cta",
              "cluster",
              "stmatrix",
              "movmatrix",
              "griddepcontrol",
              "\\bmapa\\b",
              "getctarank",
              "try_wait",
              "\\b(add|sub|mul|set|setp|ex2|tanh|atom|red)\\..*bf16",
              "\\bmma\\..*m16n8k.*f64"),
          new Feature(76, "\\bszext", "\\bbmsk", "%reserved_smem"),
          new Feature(75, "ignore-src", "proxy\\.alias", "\\bcp\\.async\\.c[ag]\\b"),
          new Feature(74, "L[12]::", "createpolicy", "applypriority", "\\bdiscard\\."),
          new Feature(73, "\\balloca\\b", "\\bstack(save|restore)"),
          new Feature(72, "\\.xorsign"),
          new Feature(71, "\\bmma\\.sp", "\\.parity", "\\.and\\.popc", "\\bcvt\\.f32\\.bf16"),
          new Feature(
              70,
              "cp\\.async",
              "\\bredux",
              "mbarrier",
              "\\btanh\\.",
              "bf16",
              "tf32",
              "\\.NaN",
              "\\.relu",
              "\\b(ex2|min|max)\\..*f16",
              "\\.f16x2\\.f32",
              "\\.m16n8k(4|16|32|64|128|256)\\b",
              "\\bw?mma\\..*(\\.f64|m8n8k128)"),
          new Feature(65, "ldmatrix", "\\bmma\\.", "\\bcvt\\.pack", "\\b(abs|set)\\..*f16"),
          new Feature(63, "\\bwmma\\.", "nanosleep", "\\b(atom|red)\\..*\\.[bf]16\\b"));

  private InlinePtx() {}

  /** The version as a {@code PtxVersion.code()}; 0 if any will do. */
  static int version(String assembly) {
    return FEATURES.stream()
        .filter(feature -> feature.pattern().matcher(assembly).find())
        .findFirst()
        .map(Feature::ptx)
        .orElse(0);
  }
}
