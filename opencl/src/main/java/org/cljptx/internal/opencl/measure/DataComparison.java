package org.cljptx.internal.opencl.measure;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.cljptx.internal.opencl.measure.Readbacks.Piece;
import org.cljptx.internal.opencl.measure.Readbacks.Position;

/** Whether two runs read back the same data. Reads are paired by their order. */
final class DataComparison {
  private static final int NAMED_DIFFERENCES = 5;

  private final Readbacks theirs;
  private final Readbacks ours;
  private final List<String> differences = new ArrayList<>();
  private int identical;
  private int rounded;
  private double largestRounding;

  DataComparison(Readbacks theirs, Readbacks ours) throws IOException {
    this.theirs = theirs;
    this.ours = ours;
    NavigableMap<Position, List<Piece>> expected = theirs.reads();
    NavigableMap<Position, List<Piece>> actual = ours.reads();
    Set<Position> positions = new TreeSet<>(expected.comparator());
    positions.addAll(expected.keySet());
    positions.addAll(actual.keySet());
    for (Position position : positions) {
      compare(
          position,
          expected.getOrDefault(position, List.of()),
          actual.getOrDefault(position, List.of()));
    }
  }

  private void compare(Position position, List<Piece> expected, List<Piece> actual)
      throws IOException {
    String read = "read " + (position.read() + 1) + " of process " + position.process();
    if (size(expected) != size(actual)) {
      differences.add(
          read + ": " + size(expected) + " bytes with NVIDIA, " + size(actual) + " with clj-ptx");
      return;
    }
    boolean same = true;
    for (int i = 0; i < expected.size(); i++) {
      if (expected.get(i).checksum() != actual.get(i).checksum()) {
        same = false;
        Optional<String> fault = beyondRounding(expected.get(i), actual.get(i));
        if (fault.isPresent()) {
          differences.add(read + ", " + size(actual) + " bytes: " + fault.get());
          return;
        }
      }
    }
    if (same) {
      identical++;
    } else {
      rounded++;
    }
  }

  private static long size(List<Piece> pieces) {
    return pieces.stream().mapToLong(Piece::size).sum();
  }

  private Optional<String> beyondRounding(Piece expected, Piece actual) throws IOException {
    Optional<FloatingType> type = FloatingType.named(actual.element());
    if (type.isEmpty()) {
      String element = actual.element();
      return Optional.of(element.isEmpty() ? "data of unknown type differ" : element + "s differ");
    }
    if (expected.offset() < 0 || actual.offset() < 0) {
      return Optional.of(actual.element() + "s differ; there was no room to see by how much");
    }
    double difference = type.get().difference(theirs.data(expected), ours.data(actual));
    if (difference > type.get().tolerance) {
      return Optional.of(actual.element() + "s differ by " + share(difference));
    }
    largestRounding = Math.max(largestRounding, difference);
    return Optional.empty();
  }

  private static String share(double difference) {
    return Double.isFinite(difference)
        ? String.format(Locale.ROOT, "up to %.1e of the largest value", difference)
        : "more than rounding";
  }

  boolean agrees() {
    return differences.isEmpty();
  }

  void print(PrintStream out) {
    if (identical + rounded + differences.size() == 0) {
      out.println("no data were read back");
      return;
    }
    out.println(
        (agrees() ? "the data read back agree: " : "the data read back DIFFER: ")
            + identical
            + " reads identical, "
            + rounded
            + " within rounding"
            + (rounded > 0 ? " (" + share(largestRounding) + "), " : ", ")
            + differences.size()
            + " different");
    differences.stream().limit(NAMED_DIFFERENCES).forEach(line -> out.println("  " + line));
  }
}
