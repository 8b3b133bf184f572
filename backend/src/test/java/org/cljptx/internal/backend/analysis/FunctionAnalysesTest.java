package org.cljptx.internal.backend.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.junit.jupiter.api.Test;

class FunctionAnalysesTest extends IrFixture {
  private final IrFunction nest =
      parse(
          """
      define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %tile, i1 %again) {
      entry:
        %wide = load <4 x double>, ptr addrspace(1) %out
        %kept = extractelement <4 x double> %wide, i32 0
        br label %outer
      outer:
        %i = phi i32 [0, %entry], [%nextI, %latch]
        br label %inner
      inner:
        %j = phi i32 [0, %outer], [%nextJ, %inner]
        store i32 %j, ptr addrspace(3) %tile
        %nextJ = add i32 %j, 3
        %more = icmp ult i32 %nextJ, 10
        br i1 %more, label %inner, label %latch
      latch:
        %nextI = add i32 %i, 1
        br i1 %again, label %outer, label %end
      end:
        %old = atomicrmw fadd ptr addrspace(1) %out, double %kept monotonic
        ret void
      }
      """);
  private final FunctionAnalyses analyses = new FunctionAnalyses(nest);

  private BasicBlock blockOf(String name) {
    return value(nest, name).block();
  }

  @Test
  void findsLoopsFromTheInsideOut() {
    List<Loop> loops = analyses.loops();
    assertEquals(List.of(blockOf("j"), blockOf("i")), loops.stream().map(Loop::header).toList());
    assertEquals(Set.of(blockOf("i"), blockOf("j"), blockOf("nextI")), loops.get(1).blocks());
    assertEquals(loops.subList(0, 1), analyses.innermostLoops());
  }

  @Test
  void findsDominators() {
    Dominators dominators = analyses.dominators();
    assertEquals(blockOf("nextI"), dominators.parent(blockOf("old")));
    assertNull(dominators.parent(nest.entry()));
    assertTrue(dominators.dominates(blockOf("j"), blockOf("old")));
    assertFalse(dominators.dominates(blockOf("nextI"), blockOf("i")));
  }

  @Test
  void countsTripsUpToALimit() {
    List<Loop> loops = analyses.loops();
    IrBuilder folder = context.newBuilder();
    assertEquals(OptionalInt.of(4), TripCounts.of(loops.get(0), 4, folder));
    assertEquals(OptionalInt.empty(), TripCounts.of(loops.get(0), 3, folder));
    assertEquals(OptionalInt.empty(), TripCounts.of(loops.get(1), 100, folder));
  }

  @Test
  void localStoresAreNoGlobalEffects() {
    assertEquals(List.of(value(nest, "old")), analyses.globalEffects());
  }

  /** Four doubles at the start; in the loops a double that passes through, and two counters. */
  @Test
  void countsLiveRegisters() {
    assertEquals(8, analyses.registerPressure().peak());
    assertEquals(4, analyses.registerPressure().peakIn(analyses.loops().get(0)));
  }

  @Test
  void addsUpInlinedSizes() {
    IrFunction top =
        parse(
            """
        define void @top() { call void @middle() call void @middle() ret void }
        define void @middle() { call void @leaf() call void @leaf() ret void }
        define void @leaf() { ret void }
        """);
    var sizes = new InlinedSizes(top.module());
    assertEquals(
        3 + 2 * (3 + 2), sizes.simulate((function, size) -> !function.equals(top)).remaining());
    InlinedSizes.Outcome leavesOnly = sizes.simulate((function, size) -> size == 1);
    assertEquals(List.of(1L), List.copyOf(leavesOnly.inlined().values()));
    assertEquals(3 + (3 + 2), leavesOnly.remaining());
  }
}
