package org.cljptx.internal.backend.explain;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.backend.analysis.MemorySystem;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Finds global accesses that are not coalesced, and local ones with bank conflicts. */
final class AccessRemarks {
  /** What a coalesced access of {@code float} takes. No more than that is never worth a remark. */
  private static final int ORDINARY_SECTORS = 4;

  /** A remark, and a measure by which to keep the worst of an unrolled access's copies. */
  private record Finding(Remark remark, long cost) {}

  private final WarpAccess access;
  private final Warp varied;

  private AccessRemarks(WarpAccess access, Warp varied) {
    this.access = access;
    this.varied = varied;
  }

  static void report(KernelCode kernel, List<WarpAccess> accesses) {
    if (accesses.isEmpty()) {
      return;
    }
    Warp varied = accesses.get(0).warp().varying(guess -> true);
    Map<WarpAccess.Site, Finding> worst = new LinkedHashMap<>();
    for (WarpAccess access : accesses) {
      Finding finding = new AccessRemarks(access, varied).examine();
      if (finding != null) {
        worst.merge(access.site(), finding, (a, b) -> a.cost >= b.cost ? a : b);
      }
    }
    worst.values().forEach(finding -> kernel.add(finding.remark));
  }

  private @Nullable Finding examine() {
    Footprint footprint = access.footprint().orElse(null);
    if (footprint == null) {
      return access.isGlobal() ? indirection() : null;
    }
    return access.isGlobal() ? coalescing(footprint) : bankConflicts(footprint);
  }

  private @Nullable Finding indirection() {
    Instruction index =
        access.inputs().loads().filter(access.warp()::differsByLane).findFirst().orElse(null);
    if (index == null
        || Integer.bitCount(access.warp().lanesIn(access.instruction().block())) == 1) {
      return null;
    }
    return new Finding(
        new Remark(
            Remark.Topic.COALESCING,
            access.site().position(),
            access.describe()
                + " is indirect: it is coalesced only if neighbouring work-items hold neighbouring"
                + " indices",
            new Remark.Note(Positions.near(index), "the address depends on this read")),
        0);
  }

  private @Nullable Finding coalescing(Footprint footprint) {
    long sectors = footprint.sectors();
    if (sectors <= ORDINARY_SECTORS || sectors < 2 * footprint.fewestSectors()) {
      return null;
    }
    String message =
        "%s is not coalesced: %s, so a warp touches %s%d sectors of %d bytes where %d would do"
            .formatted(
                access.describe(),
                distance(footprint),
                isGuess(footprint) ? "up to " : "",
                sectors,
                MemorySystem.SECTOR_BYTES,
                footprint.fewestSectors());
    return finding(Remark.Topic.COALESCING, message, sectors);
  }

  private @Nullable Finding bankConflicts(Footprint footprint) {
    long ways = footprint.bankConflictWays();
    if (ways == 1) {
      return null;
    }
    if (!isGuess(footprint)) {
      String message =
          "%s has %d-way bank conflicts: %s"
              .formatted(access.describe(), ways, distance(footprint));
      return finding(Remark.Topic.BANK_CONFLICTS, message, ways);
    }
    if (strideIn(varied) == footprint.stride()) {
      return null; // Only the rows of a group lie at some unknown distance.
    }
    String message =
        "%s may have bank conflicts: %s, which should be an odd multiple of %d"
            .formatted(access.describe(), distance(footprint), Math.max(4, access.size()));
    return finding(Remark.Topic.BANK_CONFLICTS, message, 0);
  }

  private Finding finding(Remark.Topic topic, String message, long cost) {
    return new Finding(new Remark(topic, access.site().position(), message), cost);
  }

  /** Whether the addresses lie as they do only because of the guesses. */
  private boolean isGuess(Footprint footprint) {
    return !access
        .footprintIn(varied)
        .map(Footprint::pattern)
        .equals(Optional.of(footprint.pattern()));
  }

  private long strideIn(Warp warp) {
    return access.footprintIn(warp).map(Footprint::stride).orElse(Long.MIN_VALUE);
  }

  private String distance(Footprint footprint) {
    long stride = footprint.stride();
    if (Math.abs(stride) <= access.size()) {
      return "its work-items form several runs that lie apart";
    }
    if (strideIn(varied) == stride) {
      return "the stride between work-items is " + stride + " bytes";
    }
    List<Value> causes =
        access
            .inputs()
            .all()
            .filter(input -> access.kernel().parameter(input).isPresent())
            .filter(input -> strideIn(access.warp().varying(input::equals)) != stride)
            .toList();
    if (causes.isEmpty()) {
      return "the stride between work-items is known only at run time";
    }
    String names =
        causes.stream()
            .map(cause -> access.kernel().parameter(cause).orElseThrow().name())
            .collect(joining("' and '"));
    long factor = stride / access.warp().guessFor(causes.get(0));
    boolean isProportional =
        causes.size() == 1
            && stride == factor * access.warp().guessFor(causes.get(0))
            && strideIn(varied) == factor * varied.guessFor(causes.get(0));
    return isProportional
        ? "the stride between work-items is %d * %s bytes".formatted(factor, names)
        : "the stride between work-items depends on '" + names + "'";
  }
}
