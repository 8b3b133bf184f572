package org.cljptx.internal.backend.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.TripCounts;
import org.cljptx.internal.backend.lower.KernelDirectives;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Reads the pixels of several iterations at once, in a loop that walks along an image and writes a
 * result at each step. A launch with one work-item for each row has too few to hide the waits.
 *
 * <pre>
 * for (k = 0; …; k++) {
 *   if (k % 8 == 0) queue = the pixels of iterations k to k + 7;
 *   the original body, with the next pixel of the queue
 * }
 * </pre>
 *
 * A texture may be read at any position, so this may read for iterations that never run.
 */
public final class FetchBatching implements FunctionPass {
  private static final int MOST_ITERATIONS = 8;
  private static final int FEWEST_ITERATIONS = 4;
  private static final int LARGEST_BODY = 200;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    FunctionAnalyses analyses = context.analyses(function);
    List<Runnable> rewrites = new ArrayList<>();
    for (Loop loop : analyses.loops()) {
      List<Instruction> channels = isScan(loop) ? channelsIn(loop, analyses) : List.of();
      if (channels.isEmpty() || !KernelDirectives.mayKeepLoadsEarly(function, analyses)) {
        continue;
      }
      int spare = KernelDirectives.FULL_GROUP_REGISTERS - analyses.registerPressure().peakIn(loop);
      int count = Integer.highestOneBit(Math.min(MOST_ITERATIONS, 1 + spare / channels.size()));
      if (count >= FEWEST_ITERATIONS
          && TripCounts.of(loop, 2 * count, context.builder()).isEmpty()) {
        boolean isInnermost = analyses.innermostLoops().contains(loop);
        rewrites.add(
            () -> {
              // Unrolled, the queue needs no moves and the test folds.
              if (isInnermost) {
                loop.requestUnrolling(count);
              }
              KernelDirectives.keepLoadsEarly(function);
              batch(loop, channels, count, context.builder());
            });
      }
    }
    rewrites.forEach(Runnable::run);
    return !rewrites.isEmpty();
  }

  /** A loop that writes nothing is most often a short filter, which would read in vain. */
  private static boolean isScan(Loop loop) {
    List<Instruction> body = loop.instructions();
    return !loop.hasUnrollHint()
        && loop.exitTest() != null
        && body.size() <= LARGEST_BODY
        && body.stream().anyMatch(Effects::disturbsGlobalMemory);
  }

  /** The channels that a loop takes from pixels whose positions are known in advance. */
  private static List<Instruction> channelsIn(Loop loop, FunctionAnalyses analyses) {
    return analyses.ownInstructions(loop).stream()
        .filter(each -> each.opcode() == Opcode.EXTRACT_VALUE && loop.defines(each.operand(0)))
        .filter(channel -> Effects.isImageRead((Instruction) channel.operand(0)))
        .filter(
            channel ->
                channel.operand(0).operands().stream()
                    .allMatch(operand -> Iterations.isPredictable(loop, operand)))
        .toList();
  }

  private static void batch(Loop loop, List<Instruction> channels, int count, IrBuilder builder) {
    Constants constants = builder.context().constants();
    var iterations = new Iterations(loop, builder, variable -> variable);
    BasicBlock latch = loop.backEdge().block();
    BasicBlock body = loop.header();
    BasicBlock refill = body.function().appendBlock("refill");
    builder.positionAtEnd(refill);
    builder.setDebugLocation(loop.backEdge().debugLocation());
    iterations.copy(channels, count);

    BasicBlock header = body.splitOffHead(body.instructions().get(body.phis().size()));
    refill.moveAfter(header);
    builder.branch(body);
    builder.positionAtEnd(header);
    Phi counter = builder.phi(constants.i32(0).type());
    List<List<Phi>> waiting = new ArrayList<>();
    for (Instruction channel : channels) {
      List<Phi> queue = new ArrayList<>();
      while (queue.size() < count - 1) {
        queue.add(builder.phi(channel.type()));
      }
      waiting.add(queue);
    }
    Value place = builder.binary(Opcode.AND, counter, constants.i32(count - 1));
    counter.addIncoming(constants.i32(0), loop.preheader());
    counter.addIncoming(builder.binary(Opcode.ADD, counter, constants.i32(1)), latch);
    builder.branch(builder.compare(IntPredicate.EQ, place, constants.i32(0)), refill, body);

    builder.positionAtStart(body);
    for (int i = 0; i < channels.size(); i++) {
      Instruction channel = channels.get(i);
      Value nothing = constants.zero(channel.type());
      List<Phi> queue = waiting.get(i);
      for (int ahead = 0; ahead < count; ahead++) {
        Phi pixel = builder.phi(channel.type());
        pixel.addIncoming(iterations.in(ahead, channel), refill);
        pixel.addIncoming(ahead < queue.size() ? queue.get(ahead) : nothing, header);
        if (ahead == 0) {
          channel.replaceAllUsesWith(pixel);
        } else {
          queue.get(ahead - 1).addIncoming(nothing, loop.preheader());
          queue.get(ahead - 1).addIncoming(pixel, latch);
        }
      }
    }
  }
}
