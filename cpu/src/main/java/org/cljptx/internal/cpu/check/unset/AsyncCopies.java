package org.cljptx.internal.cpu.check.unset;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Call;

/** The library copies vectors of three as vectors of four, but their last lane is padding. */
final class AsyncCopies {
  private static final Pattern OF_TRIPLES =
      Pattern.compile("async_work_group_(?:strided_)?copyPU3AS1Dv3_(.)");

  private AsyncCopies() {}

  /** Marks the padding as set, ahead of a call that copies such vectors to global memory. */
  static void excusePadding(Call call, SupportCalls support) {
    Matcher name = OF_TRIPLES.matcher(call.callee().name());
    if (name.find()) {
      support.call(
          "__clj_shadow_set_fourth_lanes",
          call.context().types().voidType(),
          call.operand(1),
          call.operand(2),
          support.number(laneBytes(name.group(1))));
    }
  }

  private static int laneBytes(String mangledType) {
    return switch (mangledType) {
      case "c", "h" -> 1;
      case "s", "t", "D" -> 2;
      case "i", "j", "f" -> 4;
      default -> 8;
    };
  }
}
