package org.cljptx.internal.backend.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Says which neighbouring accesses become one wide access, and what keeps others apart. */
final class WideAccessRemarks {
  /** What LLVM's NVPTX back end runs to that end. */
  static final String JOINING =
      "function(separate-const-offset-from-gep,slsr,gvn,nary-reassociate,early-cse,load-store-vectorizer)";

  /** Where a scalar access starts in each lane of its block. */
  private record Start(BasicBlock block, Opcode opcode, Value base, List<Long> addresses) {}

  private WideAccessRemarks() {}

  /** Compares a kernel with its accesses after {@link #JOINING}. */
  static void report(KernelCode kernel, List<WarpAccess> joined) {
    Map<WarpAccess.Site, Integer> before = WarpAccess.widths(kernel);
    Map<Start, WarpAccess> narrow = new LinkedHashMap<>();
    for (WarpAccess access : joined) {
      if (access.size() > before.getOrDefault(access.site(), WarpAccess.WIDEST)) {
        add(
            kernel,
            access,
            "is joined with its neighbours into one of " + access.size() + " bytes");
      } else if (access.isGlobal() && !access.instruction().accessType().isVector()) {
        start(access, 0).ifPresent(start -> narrow.putIfAbsent(start, access));
      }
    }
    for (WarpAccess access : narrow.values()) {
      WarpAccess next = start(access, access.size()).map(narrow::get).orElse(null);
      if (next != null && start(access, -access.size()).filter(narrow::containsKey).isEmpty()) {
        add(kernel, access, "is not joined with its neighbour: " + obstacle(access, next));
      }
    }
  }

  /** Empty unless lanes leave room between them, as with structs but not with a stencil. */
  private static Optional<Start> start(WarpAccess access, int shift) {
    Instruction instruction = access.instruction();
    return access
        .footprint()
        .filter(footprint -> footprint.stride() >= 2L * access.size())
        .map(
            footprint ->
                new Start(
                    instruction.block(),
                    instruction.opcode(),
                    Effects.baseOf(instruction.address()),
                    footprint.addresses().values().stream().map(at -> at + shift).toList()));
  }

  private static String obstacle(WarpAccess first, WarpAccess second) {
    if (first.instruction().isVolatile()) {
      return "it is volatile";
    }
    if (first.instruction().alignment() < 2 * first.size()) {
      return "its address is not known to be a multiple of "
          + 2 * first.size()
          + "; use a vector type, or align the struct";
    }
    List<Instruction> block = first.instruction().block().instructions();
    int one = block.indexOf(first.instruction());
    int other = block.indexOf(second.instruction());
    boolean isCrossed =
        block.subList(Math.min(one, other) + 1, Math.max(one, other)).stream()
            .anyMatch(
                between ->
                    Effects.disturbsGlobalMemory(between)
                        || Effects.isPlainGlobal(Opcode.LOAD, between));
    return isCrossed
        ? "an access between them may touch the same memory; declare the buffers 'restrict'"
        : "their types differ, or an index may wrap around";
  }

  private static void add(KernelCode kernel, WarpAccess access, String fate) {
    kernel.add(
        new Remark(
            Remark.Topic.VECTORIZATION, access.site().position(), access.describe() + " " + fate));
  }
}
