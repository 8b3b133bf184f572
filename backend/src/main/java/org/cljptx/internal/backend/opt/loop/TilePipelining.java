package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.analysis.RequiredGroup;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Loads the next tile into registers while the work-group computes on this one.
 *
 * <pre>
 * for (k = 0; k < n; k++) { tile[id] = a[k];  barrier();  compute;  barrier(); }
 *
 * next = a[0];
 * for (k = 0; k < n; k++) {
 *   tile[id] = next;  if (k + 1 < n) next = a[k + 1];  barrier();  compute;  barrier();
 * }
 * </pre>
 *
 * The loads pass barriers, which is legal as in {@code EarlyLoads}: the whole group takes the same
 * way, and nothing on it stores to global memory. No load is made that the loop would not make.
 */
public final class TilePipelining implements FunctionPass {
  /** So few are worth it where the work on a tile is short, even if none are to spare. */
  private static final int FEW_REGISTERS = 4;

  /** A small launch leaves most of the register file unused, as do groups of one warp. */
  private static final int MANY_REGISTERS = 64;

  /** The most operations between a load and the store of its value. */
  private static final int LONGEST_CONVERSION = 6;

  private final boolean isKnownSmall;

  public TilePipelining(boolean isKnownSmall) {
    this.isKnownSmall = isKnownSmall;
  }

  @Override
  public boolean run(IrFunction function, PassContext context) {
    if (!Kernels.isKernel(function)
        || function.isUsed()
        || context.analyses(function).loops().stream().noneMatch(TilePipelining::isTileLoop)) {
      return false;
    }
    context.llvm().run(function, "loop-simplify");
    context.dropAnalyses(function);
    FunctionAnalyses analyses = context.analyses(function);
    List<TileLoads> tiles = new ArrayList<>();
    for (Loop loop : analyses.loops()) {
      if (isTileLoop(loop) && tiles.stream().noneMatch(tile -> loop.encloses(tile.loop()))) {
        TileLoads.firstIn(loop, load -> fillsTile(load, loop), analyses)
            .filter(tile -> tile.registers() <= budget(loop, analyses))
            .filter(tile -> isUndisturbed(tile, analyses))
            .ifPresent(tiles::add);
      }
    }
    tiles.forEach(tile -> tile.moveAhead(context.builder()));
    if (!tiles.isEmpty()) {
      context.llvm().run(function, "early-cse,adce,simplifycfg");
    }
    return true;
  }

  private static boolean isTileLoop(Loop loop) {
    List<Instruction> body = loop.instructions();
    return body.stream().anyMatch(NvvmIntrinsic.BARRIER0::isCalledBy)
        && body.stream().anyMatch(each -> fillsTile(each, loop))
        && Guards.isCounted(loop);
  }

  private static boolean fillsTile(Instruction load, Loop loop) {
    return Effects.isPlainGlobal(Opcode.LOAD, load)
        && loop.defines(load.address())
        && Iterations.isPredictable(loop, load.address())
        && reachesLocalStore(load, loop, LONGEST_CONVERSION);
  }

  private static boolean reachesLocalStore(Value value, Loop loop, int steps) {
    if (!loop.defines(value) || loop.variables().contains(value)) {
      return false;
    }
    if (value.opcode() == Opcode.STORE) {
      return ((Instruction) value).address().type().isPointer(AddressSpace.LOCAL);
    }
    return steps > 0
        && value.users().stream().anyMatch(user -> reachesLocalStore(user, loop, steps - 1));
  }

  /**
   * The registers that a tile may take. Beside an inner loop the wait matters little, and ptxas
   * would take them from that loop.
   */
  private int budget(Loop loop, FunctionAnalyses analyses) {
    if (isKnownSmall
        || RequiredGroup.of(loop.header().function())
            .filter(RequiredGroup::isOneWarp)
            .isPresent()) {
      return MANY_REGISTERS;
    }
    return analyses.innermostLoops().contains(loop)
        ? Math.max(FEW_REGISTERS, analyses.registerPressure().spareIn(loop))
        : 0;
  }

  /** Whether no store that the loads could see comes before the end of the loop. */
  private static boolean isUndisturbed(TileLoads tile, FunctionAnalyses analyses) {
    if (tile.loads().stream().allMatch(load -> load.metadata("invariant.load") != null)) {
      return true;
    }
    Loop loop = tile.loop();
    Set<BasicBlock> earlier = new HashSet<>(analyses.flowGraph().ancestors(loop.header()));
    earlier.addAll(loop.blocks());
    return analyses.attendance().isFullIn(loop.preheader())
        && !analyses.likelyDivergence().isDivergent(requireNonNull(loop.exitTest()))
        && analyses.globalEffects().stream()
            .filter(effect -> earlier.contains(effect.block()))
            .allMatch(
                effect ->
                    NvvmIntrinsic.BARRIER0.isCalledBy(effect)
                        || PseudoOp.PREFETCH.isCalledBy(effect));
  }
}
