package org.cljptx.internal.link.target;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A target of PTX, as ptxas 13 knows them.
 *
 * @param sm the compute capability, as in {@code sm_90}
 * @param suffix "a" for the extensions of this very GPU, "f" for those of its family, or empty
 * @param oldestPtx the oldest PTX version that can be written for it
 */
public record Architecture(int sm, String suffix, PtxVersion oldestPtx) {
  private static final List<Architecture> KNOWN =
      List.of(
          of(50, "", 62),
          of(52, "", 62),
          of(53, "", 62),
          of(60, "", 62),
          of(61, "", 62),
          of(62, "", 62),
          of(70, "", 62),
          of(72, "", 62),
          of(75, "", 63),
          of(80, "", 70),
          of(86, "", 71),
          of(87, "", 74),
          of(88, "", 90),
          of(89, "", 78),
          of(90, "", 78),
          of(90, "a", 80),
          of(100, "", 86),
          of(100, "a", 86),
          of(100, "f", 88),
          of(101, "", 86),
          of(101, "a", 86),
          of(101, "f", 88),
          of(103, "", 88),
          of(103, "a", 88),
          of(103, "f", 88),
          of(110, "", 90),
          of(110, "a", 90),
          of(110, "f", 90),
          of(120, "", 87),
          of(120, "a", 87),
          of(120, "f", 88),
          of(121, "", 88),
          of(121, "a", 88),
          of(121, "f", 88));

  public static final Architecture DEFAULT = parse("sm_75").orElseThrow();

  /** What sm_110 was called before PTX 9.0, so it is older than no other sm_10x. */
  private static final int RENAMED = 101;

  private static final int FIRST_WITH_SUFFIXES = 90;
  private static final int FIRST_WITH_INDEPENDENT_THREADS = 70;

  private static Architecture of(int sm, String suffix, int oldestPtx) {
    return new Architecture(sm, suffix, new PtxVersion(oldestPtx));
  }

  /**
   * Reads a name such as {@code sm_90}, from sm_50 up. An unknown one gives the nearest older
   * architecture without a suffix, as only such PTX can be compiled for every later GPU.
   */
  public static Optional<Architecture> parse(String name) {
    Matcher parts = Pattern.compile("sm_([1-9][0-9]{1,2})([af]?)").matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int sm = Integer.parseInt(parts.group(1));
    if (!parts.group(2).isEmpty() && sm < FIRST_WITH_SUFFIXES) {
      return Optional.empty();
    }
    return KNOWN.stream()
        .filter(known -> known.toString().equals(name))
        .findFirst()
        .or(() -> nearestPlain(sm, known -> known.sm != RENAMED));
  }

  /** The nearest architecture that LLVM knows, whose code is valid for this one. */
  public Architecture inBackEnd() {
    return isInBackEnd() ? this : nearestPlain(sm, Architecture::isInBackEnd).orElseThrow();
  }

  private boolean isInBackEnd() {
    return oldestPtx.equals(oldestPtx.inBackEnd());
  }

  private static Optional<Architecture> nearestPlain(int sm, Predicate<Architecture> isSuitable) {
    return KNOWN.stream()
        .filter(known -> known.suffix.isEmpty() && known.sm <= sm && isSuitable.test(known))
        .max(Comparator.comparingInt(Architecture::sm));
  }

  /** Whether a warp's lanes can wait for one another, and so be made to reconverge. */
  public boolean schedulesLanesIndependently() {
    return sm >= FIRST_WITH_INDEPENDENT_THREADS;
  }

  @Override
  public String toString() {
    return "sm_" + sm + suffix;
  }
}
