package org.cljptx.internal.backend.analysis;

import static org.cljptx.internal.link.ir.Match.any;
import static org.cljptx.internal.link.ir.Match.call;
import static org.cljptx.internal.link.ir.Match.commuted;
import static org.cljptx.internal.link.ir.Match.constant;
import static org.cljptx.internal.link.ir.Match.integer;
import static org.cljptx.internal.link.ir.Match.op;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.link.ir.Match;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.junit.jupiter.api.Test;

class MatchTest extends IrFixture {
  private final IrFunction function =
      parse(
          """
      define i32 @f(i32 %x) {
        %shift = shl i32 %x, 2
        %sum = add i32 %x, %shift
        %most = call i32 @llvm.umax.i32(i32 %sum, i32 1)
        ret i32 %most
      }
      """);

  @Test
  void matchesNestedOperationsAndCaptures() {
    var shifted = new Match.Capture();
    Match shift = op(Opcode.SHL, shifted, constant());
    Value sum = value(function, "sum");
    assertFalse(op(Opcode.ADD, shift, any()).matches(sum));
    assertFalse(op(Opcode.ADD, any()).matches(sum));
    assertFalse(op(Opcode.ADD).and(integer(64)).matches(sum));
    assertTrue(commuted(Opcode.ADD, shift, any()).matches(sum));
    assertEquals(function.parameter(0), shifted.get());
  }

  @Test
  void matchesIntrinsicsInAnyOverload() {
    Value most = value(function, "most");
    assertTrue(call(LlvmIntrinsic.UMAX, op(Opcode.ADD)).matches(most));
    assertFalse(call(LlvmIntrinsic.UMAX, constant()).matches(most));
    assertEquals(LlvmIntrinsic.OTHER, LlvmIntrinsic.calledBy(value(function, "sum")));
    assertEquals(List.of(most), LlvmIntrinsic.UMAX.callsIn(function.module()));
  }

  /** A constant that LLVM does not know would silently match nothing. */
  @Test
  void llvmKnowsEveryNamedIntrinsic() {
    IrType type = context.types().function(context.types().voidType(), List.of());
    IrModule module = context.newModule("");
    Stream.<Intrinsic[]>of(LlvmIntrinsic.values(), NvvmIntrinsic.values(), SpecialRegister.values())
        .flatMap(Stream::of)
        .map(Intrinsic::baseName)
        .filter(name -> !name.endsWith(".other"))
        .forEach(
            name -> {
              IrFunction declared = module.addFunction(name, type);
              assertTrue(declared.isIntrinsic(), name);
              assertEquals(name, declared.baseName());
            });
  }
}
