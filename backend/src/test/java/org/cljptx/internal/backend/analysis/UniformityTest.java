package org.cljptx.internal.backend.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.junit.jupiter.api.Test;

/** A value's name says what is expected of it: {@code u.} for uniform, {@code d.} for divergent. */
class UniformityTest extends IrFixture {
  private IrFunction check(String body) {
    IrFunction kernel =
        parse(
            """
        declare i32 @unknown()
        define ptx_kernel void @k(i32 %%n, i1 %%flag, ptr addrspace(1) %%buffer) {
        entry:
          %%d.id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
          %%d.low = icmp ult i32 %%d.id, 4
          %s
          ret void
        }
        """
                .formatted(body));
    Uniformity uniformity = new FunctionAnalyses(kernel).uniformity();
    for (Instruction value : kernel.instructions()) {
      if (!value.name().isEmpty()) {
        assertEquals(value.name().startsWith("u."), uniformity.isUniform(value), value.name());
      }
    }
    return kernel;
  }

  @Test
  void followsData() {
    check(
        """
        %u.group = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
        %u.least = call i32 @llvm.umin.i32(i32 %u.group, i32 %n)
        %d.least = call i32 @llvm.umin.i32(i32 %d.id, i32 %n)
        %u.first = load i32, ptr addrspace(1) %buffer
        %d.place = getelementptr i32, ptr addrspace(1) %buffer, i32 %d.id
        %d.own = load i32, ptr addrspace(1) %d.place
        %d.volatile = load volatile i32, ptr addrspace(1) %buffer
        %d.ticket = atomicrmw add ptr addrspace(1) %buffer, i32 1 monotonic
        %d.variable = alloca i32
        %d.private = load i32, ptr %d.variable
        %d.result = call i32 @unknown()
        %d.mask = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
        """);
  }

  @Test
  void valuesDivergeWhereTheLanesJoin() {
    IrFunction kernel =
        check(
            """
          br i1 %d.low, label %then, label %join
        then:
          br i1 %flag, label %inner, label %innerJoin
        inner:
          br label %innerJoin
        innerJoin:
          %u.within = phi i32 [1, %then], [2, %inner]
          br label %join
        join:
          %d.chosen = phi i32 [0, %entry], [%u.within, %innerJoin]
          br i1 %flag, label %later, label %end
        later:
          br label %end
        end:
          %u.after = phi i32 [1, %join], [2, %later]
        """);
    assertFalse(
        new FunctionAnalyses(kernel).likelyDivergence().isDivergent(value(kernel, "d.chosen")));
  }

  @Test
  void aCounterDivergesOnlyAfterItsLoop() {
    check(
        """
          br label %loop
        loop:
          %u.i = phi i32 [0, %entry], [%u.next, %body]
          %d.more = icmp ult i32 %u.i, %d.id
          br i1 %d.more, label %body, label %end
        body:
          %u.next = add i32 %u.i, 1
          br label %loop
        end:
          %d.last = phi i32 [%u.i, %loop]
          %d.twice = shl i32 %u.i, 1
          %u.invariant = add i32 %n, 1
        """);
  }

  @Test
  void aBranchWithinALoopLeavesItsCounterUniform() {
    check(
        """
          br label %loop
        loop:
          %u.i = phi i32 [0, %entry], [%u.next, %latch]
          %d.sum = phi i32 [0, %entry], [%d.kept, %latch]
          br i1 %d.low, label %then, label %latch
        then:
          br label %latch
        latch:
          %d.kept = phi i32 [%d.sum, %loop], [%u.i, %then]
          %u.next = add i32 %u.i, 1
          br i1 %flag, label %loop, label %end
        end:
          %u.last = add i32 %u.next, 1
        """);
  }

  @Test
  void twoBackEdgesJoinAtTheHeader() {
    check(
        """
          br label %loop
        loop:
          %d.side = phi i32 [0, %entry], [1, %left], [2, %right]
          br i1 %d.low, label %left, label %right
        left:
          br label %loop
        right:
          br i1 %flag, label %loop, label %end
        end:
        """);
  }

  /** The exit from the whole nest moves the inner branch's post-dominator past the use. */
  @Test
  void anInnerCounterDivergesInTheOuterLoop() {
    check(
        """
          br label %outer
        outer:
          br label %inner
        inner:
          %d.i = phi i32 [0, %outer], [%d.next, %test]
          %d.next = add i32 %d.i, 1
          br i1 %flag, label %end, label %test
        test:
          br i1 %d.low, label %inner, label %after
        after:
          %d.last = add i32 %d.next, 1
          br i1 %flag, label %outer, label %end
        end:
        """);
  }

  @Test
  void aFunctionKnowsNothingOfItsArguments() {
    IrFunction function = parse("define i32 @f(i32 %n) { ret i32 %n }");
    assertFalse(new FunctionAnalyses(function).uniformity().isUniform(function.parameter(0)));
  }
}
