package org.cljptx.internal.backend.opt.loop;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.backend.opt.maths.Contraction;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Computes a product again where one iteration passes it to a sum in the next, as {@code x * x} in
 * the Mandelbrot loop. Both sums can then absorb it, and the multiplication disappears.
 */
public final class CarriedProducts implements FunctionPass {

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Loop loop : context.analyses(function).innermostLoops()) {
      // A sum absorbs only one of its operands.
      Set<Value> taken = new HashSet<>();
      for (Phi carried : loop.variables()) {
        Value next = loop.nextValue(carried);
        if (next.opcode() != Opcode.FMUL) {
          continue;
        }
        List<Value> sums =
            Stream.concat(carried.users().stream(), next.users().stream())
                .filter(user -> !user.equals(carried))
                .toList();
        if (next instanceof Instruction product
            && Contraction.contracts(product)
            && sums.stream()
                .allMatch(sum -> Contraction.absorbsProducts(sum) && !taken.contains(sum))
            && replace(carried, product, loop, context.builder())) {
          taken.addAll(sums);
          changed = true;
        }
      }
    }
    return changed;
  }

  private static boolean replace(Phi carried, Instruction product, Loop loop, IrBuilder builder) {
    List<Phi> factors =
        product.operands().stream()
            .flatMap(
                factor ->
                    loop.variables().stream()
                        .filter(variable -> loop.nextValue(variable).equals(factor))
                        .limit(1))
            .toList();
    if (factors.size() < 2
        || !isProduct(
            loop.initialValue(carried),
            factors.stream().map(loop::initialValue).toList(),
            builder)) {
      return false;
    }
    builder.positionBefore(loop.header().instructions().get(loop.variables().size()));
    Instruction again = builder.copy(product);
    again.setOperand(0, factors.get(0));
    again.setOperand(1, factors.get(1));
    carried.replaceWith(again);
    return true;
  }

  private static boolean isProduct(Value value, List<Value> factors, IrBuilder folder) {
    return factors.stream().allMatch(Value::isConstant)
        ? value.equals(folder.binary(Opcode.FMUL, factors.get(0), factors.get(1)))
        : value.opcode() == Opcode.FMUL && value.operands().equals(factors);
  }
}
