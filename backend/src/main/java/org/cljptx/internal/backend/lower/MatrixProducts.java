package org.cljptx.internal.backend.lower;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.LinkError;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;

/**
 * Refuses the products of cooperative matrices that the architecture has no tensor cores for. It
 * runs before inlining, while each is still a call at its place in the source.
 */
public final class MatrixProducts implements ModulePass {
  /** The library's functions continue this name with the types of A, B and C. */
  private static final String PRODUCT = "__coop_mat_mul_add_";

  private record Factor(String type, int sm, String depths) {}

  private static final List<Factor> FACTORS =
      List.of(
          new Factor("half", 75, "8, 16 or 32"),
          new Factor("char", 75, "16 or 32"),
          new Factor("uchar", 75, "16 or 32"),
          new Factor("bfloat16", 80, "8, 16 or 32"),
          new Factor("float", 80, "4, 8, 16 or 32"),
          new Factor("double", 80, "4, 8, 16 or 32"));

  @Override
  public void run(IrModule module, PassContext context) {
    Architecture architecture = context.options().architecture();
    List<LinkError> errors = new ArrayList<>();
    for (IrFunction function : module.definedFunctions()) {
      String name = function.name();
      for (Factor factor : FACTORS) {
        if (architecture.sm() < factor.sm() && name.startsWith(PRODUCT + factor.type() + "_")) {
          String message = refusal(factor, architecture);
          function.calls().forEach(call -> errors.add(Origins.error(call, message)));
        }
      }
    }
    LinkException.throwIfAny(errors);
  }

  private static String refusal(Factor factor, Architecture architecture) {
    String shapes =
        FACTORS.stream()
            .filter(other -> other.sm() <= architecture.sm())
            .map(other -> "'" + other.type() + "' with K = " + other.depths())
            .collect(joining("; "));
    return "a product of '%s' matrices needs sm_%d or later; %s has %s"
        .formatted(
            factor.type(),
            factor.sm(),
            architecture,
            shapes.isEmpty() ? "no products" : "M, N = 8, 16 or 32 for " + shapes);
  }
}
