package org.cljptx.internal.runtime;

import java.util.List;
import java.util.Optional;

/** Chooses among PTX for several architectures. */
public final class PtxChoice {
  private PtxChoice() {}

  /** The newest architecture whose PTX a GPU runs; of two with one number, the more specific. */
  public static Optional<String> best(List<String> architectures, String gpu) {
    String best = null;
    for (String each : architectures) {
      if (runsOn(each, number(gpu)) && (best == null || rank(each) > rank(best))) {
        best = each;
      }
    }
    return Optional.ofNullable(best);
  }

  /** PTX with the suffix {@code a} is for one architecture, and with {@code f} for one family. */
  private static boolean runsOn(String architecture, int gpu) {
    int number = number(architecture);
    return architecture.endsWith("a")
        ? number == gpu
        : number <= gpu && (!architecture.endsWith("f") || number / 10 == gpu / 10);
  }

  private static int rank(String architecture) {
    int specificity = architecture.endsWith("a") ? 2 : architecture.endsWith("f") ? 1 : 0;
    return 3 * number(architecture) + specificity;
  }

  private static int number(String architecture) {
    return Integer.parseInt(architecture.replaceAll("[^0-9]", ""));
  }
}
