package org.cljptx.internal.link.target;

import java.util.Optional;
import java.util.Set;

/** A version of the PTX ISA that can be written, as ten times its number: 78 is 7.8. */
public record PtxVersion(int code) implements Comparable<PtxVersion> {
  private static final Set<Integer> KNOWN =
      Set.of(
          62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88,
          90);

  /** The first version with all the warp instructions that the device library uses. */
  public static final PtxVersion OLDEST = new PtxVersion(62);

  public static final PtxVersion NEWEST = new PtxVersion(90);

  private static final int NEWEST_IN_BACK_END = 87;

  /** Reads {@code 7.8} or {@code 78}; empty unless it is a version that can be written. */
  public static Optional<PtxVersion> parse(String text) {
    return Optional.of(text)
        .filter(number -> number.matches("[0-9]\\.?[0-9]"))
        .map(number -> Integer.parseInt(number.replace(".", "")))
        .filter(KNOWN::contains)
        .map(PtxVersion::new);
  }

  /** The nearest version that LLVM knows, whose code is valid in this one. */
  public PtxVersion inBackEnd() {
    return new PtxVersion(Math.min(code, NEWEST_IN_BACK_END));
  }

  @Override
  public int compareTo(PtxVersion other) {
    return Integer.compare(code, other.code);
  }

  @Override
  public String toString() {
    return code / 10 + "." + code % 10;
  }
}
