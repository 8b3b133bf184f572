package org.cljptx.internal.link.fold;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;

/**
 * Makes constants of the {@code "i"} and {@code "n"} operands of inline PTX. A function that cannot
 * work one out by itself is inlined into its callers, which then try. The optimiser may yet settle
 * an operand that is left, so the error comes after it.
 */
public final class ImmediateOperands {
  private static final Set<String> CONSTRAINTS = Set.of("i", "n");

  private final Inliner inliner;
  private final Passes passes;
  private final Set<IrFunction> unsettled = new HashSet<>();

  private ImmediateOperands(Inliner inliner, Passes passes) {
    this.inliner = inliner;
    this.passes = passes;
  }

  /** The module must have no recursion. */
  public static void fold(IrModule module, Passes passes) {
    List<IrFunction> holders =
        module.definedFunctions().stream()
            .filter(function -> Origins.isUsers(function) && !variableOperands(function).isEmpty())
            .toList();
    if (holders.isEmpty()) {
      return;
    }
    var graph = new CallGraph(module);
    try (var inliner = new Inliner(module, passes)) {
      var operands = new ImmediateOperands(inliner, passes);
      for (IrFunction function : graph.bottomUp()) {
        if (holders.contains(function)
            || graph.callees(function).stream().anyMatch(operands.unsettled::contains)) {
          operands.settle(function);
        }
      }
    }
    passes.run(module, "globaldce");
  }

  private void settle(IrFunction function) {
    var folder = new Folder(function, inliner, passes);
    folder.inline(inliner.calls(function, unsettled));
    boolean advances = true;
    while (advances && !variableOperands(function).isEmpty()) {
      var slice = new Slice(variableOperands(function));
      advances =
          folder.takeStep()
              && (folder.inline(folder.helperCalls(slice))
                  || folder.forwardStores(slice)
                  || folder.peel(() -> new Slice(variableOperands(function))));
    }
    if (!Kernels.isKernel(function) && !variableOperands(function).isEmpty()) {
      unsettled.add(function);
    }
  }

  private static List<Value> variableOperands(IrFunction function) {
    List<Value> operands = new ArrayList<>();
    for (Instruction instruction : function.instructions()) {
      if (instruction instanceof Call call && call.callee() instanceof InlineAsm assembly) {
        List<String> constraints = assembly.inputConstraints();
        for (int i = 0; i < constraints.size(); i++) {
          if (CONSTRAINTS.contains(constraints.get(i)) && !call.operand(i).isConstant()) {
            operands.add(call.operand(i));
          }
        }
      }
    }
    return operands;
  }
}
