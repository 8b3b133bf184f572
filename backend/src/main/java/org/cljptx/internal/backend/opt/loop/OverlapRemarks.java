package org.cljptx.internal.backend.opt.loop;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Says which loops {@link OverlapVersioning} has versioned, and which it has had to leave. */
final class OverlapRemarks {
  private static final String VERSIONED =
      "loop is versioned: a faster copy runs if its buffers do not overlap; 'restrict' would spare"
          + " the check";
  private static final String LEFT =
      "loop is not versioned, as the range of its addresses is unknown before it; each read waits"
          + " for the writes before it, unless you declare the buffers 'restrict'";

  private final IrFunction function;
  private final PassContext context;
  private final List<DebugPosition> candidates;

  /** Notes the loops that would gain, before they change. */
  OverlapRemarks(IrFunction function, List<Loop> worthwhile, PassContext context) {
    this.function = function;
    this.context = context;
    this.candidates =
        context.remarks().areWanted()
            ? positionsOf(worthwhile.stream().filter(OverlapRemarks::lacksRestrict))
            : List.of();
  }

  void report() {
    if (candidates.isEmpty()) {
      return;
    }
    List<DebugPosition> versioned =
        positionsOf(LoopFinder.find(function).stream().filter(OverlapRemarks::hasCheckedAccess));
    for (DebugPosition loop : candidates) {
      String message = versioned.contains(loop) ? VERSIONED : LEFT;
      context.remarks().add(function, new Remark(Remark.Topic.VERSIONING, loop, message));
    }
  }

  private List<DebugPosition> positionsOf(Stream<Loop> loops) {
    return loops
        .flatMap(loop -> context.remarks().sourceLoops().positionOf(loop).stream())
        .toList();
  }

  /** Whether it accesses several buffers, and writes one that is not {@code restrict}. */
  private static boolean lacksRestrict(Loop loop) {
    return buffers(loop, Opcode.STORE)
        .filter(
            written ->
                !(written instanceof Argument argument && argument.attributes().has("noalias")))
        .anyMatch(written -> buffers(loop, Opcode.LOAD).anyMatch(read -> !read.equals(written)));
  }

  private static Stream<Value> buffers(Loop loop, Opcode kind) {
    return loop.instructions().stream()
        .filter(access -> Effects.isPlainGlobal(kind, access))
        .map(access -> Effects.baseOf(access.address()));
  }

  private static boolean hasCheckedAccess(Loop loop) {
    return loop.instructions().stream()
        .flatMap(access -> Stream.ofNullable(access.metadata("alias.scope")))
        .anyMatch(scopes -> scopes.operands().stream().anyMatch(OverlapVersioning::isChecked));
  }
}
