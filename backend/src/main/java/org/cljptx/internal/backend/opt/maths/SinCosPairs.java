package org.cljptx.internal.backend.opt.maths;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Value;

/** Turns the sine and cosine of one angle into a {@code sincos}, which reduces the angle once. */
final class SinCosPairs {
  private record Names(String sin, String cos, String sincos) {}

  private record Site(BasicBlock block, Value angle) {
    static Site of(Call call) {
      return new Site(call.block(), call.arguments().get(0));
    }
  }

  private static final List<Names> FORMATS =
      List.of(
          new Names("_Z3sinf", "_Z3cosf", "_Z6sincosfPf"),
          new Names("_Z3sind", "_Z3cosd", "_Z6sincosdPd"));

  private SinCosPairs() {}

  /** Whether this is a {@code sincos}. The library's sine brings it along for its rare path. */
  static boolean isSinCos(IrFunction function) {
    return FORMATS.stream().anyMatch(names -> names.sincos().equals(function.name()));
  }

  /** Merges the calls of those among {@code candidates} that share a block and an angle. */
  static void merge(IrModule module, List<IrFunction> candidates, IrBuilder builder) {
    for (Names names : FORMATS) {
      IrFunction sin = module.function(names.sin());
      IrFunction cos = module.function(names.cos());
      IrFunction sincos = module.function(names.sincos());
      if (sin != null
          && cos != null
          && sincos != null
          && candidates.containsAll(List.of(sin, cos, sincos))) {
        Map<Site, Call> cosines = new HashMap<>();
        cos.calls().forEach(call -> cosines.put(Site.of(call), call));
        for (Call sine : sin.calls()) {
          Call cosine = cosines.remove(Site.of(sine));
          if (cosine != null) {
            replace(sine, cosine, sincos, builder);
          }
        }
      }
    }
  }

  private static void replace(Call sine, Call cosine, IrFunction sincos, IrBuilder builder) {
    int alignment = (int) sincos.module().dataLayout().sizeOf(sine.type());
    builder.positionAtStart(sine.function().entry());
    Value slot = builder.alloca(sine.type(), alignment);
    builder.positionBefore(earlier(sine, cosine));
    Value sineValue = builder.call(sincos, List.of(sine.arguments().get(0), slot));
    Value cosineValue = builder.load(sine.type(), slot, alignment);
    sine.replaceWith(sineValue);
    cosine.replaceWith(cosineValue);
  }

  /** Walks on from both, so that the time depends on their distance and not on the block's size. */
  private static Instruction earlier(Instruction a, Instruction b) {
    Instruction afterA = a;
    Instruction afterB = b;
    while (afterA != null && afterB != null && !afterA.equals(b) && !afterB.equals(a)) {
      afterA = afterA.next();
      afterB = afterB.next();
    }
    return afterB == null || b.equals(afterA) ? a : b;
  }
}
