package org.cljptx.internal.backend.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Turns the events of asynchronous copies into groups of {@code cp.async}. PTX cannot wait for a
 * given group, only for all but the latest N. So each wait gets the least number of groups that can
 * have followed its event, and a program that has several copies under way keeps them so.
 */
public final class CopyEvents implements ModulePass {
  /** {@code event_t (event_t)}: ends a copy to local memory, and gives its event. */
  private static final String COPY = "__clj_copy_event";

  /** {@code void (event_t)}: waits for the work-item's part of the copies with that event. */
  private static final String WAIT = "__clj_await_event";

  public static boolean provides(String function) {
    return function.equals(COPY) || function.equals(WAIT);
  }

  @Override
  public void run(IrModule module, PassContext context) {
    List<Call> copies = callsOf(module, COPY);
    var groups = new CopyGroups(copies);
    Map<Call, Integer> waits = new LinkedHashMap<>();
    callsOf(module, WAIT)
        .forEach(wait -> waits.put(wait, groups.leastSince(wait.operand(0), wait)));
    IrBuilder builder = context.builder();
    boolean needsGroups = waits.values().stream().anyMatch(later -> later > 0);
    waits.forEach(
        (wait, later) -> {
          builder.positionBefore(wait);
          if (later == 0) {
            builder.call(module.intrinsic(NvvmIntrinsic.CP_ASYNC_WAIT_ALL));
          } else {
            builder.call(
                module.intrinsic(NvvmIntrinsic.CP_ASYNC_WAIT_GROUP),
                module.context().constants().i32(later));
          }
          wait.erase();
        });
    for (Call copy : copies) {
      if (needsGroups && groups.endsGroup(copy)) {
        builder.positionBefore(copy);
        builder.call(module.intrinsic(NvvmIntrinsic.CP_ASYNC_COMMIT_GROUP));
      }
      copy.replaceWith(copy.operand(0));
    }
  }

  private static List<Call> callsOf(IrModule module, String name) {
    IrFunction function = module.function(name);
    return function == null ? List.of() : function.calls();
  }
}
