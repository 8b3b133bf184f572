package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.internal.backend.ptx.Variable;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Value;

/**
 * Lets variables hold their own or each other's addresses.
 *
 * <p>PTX names must be declared before use, and the back end aborts if no order of the variables
 * allows that. So a variable that closes a cycle is replaced everywhere by an external stand-in,
 * which in the PTX becomes a forward declaration of the variable itself.
 */
@Workaround(
    pass = "initializer-cycles",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/initializer-cycles.cl -cl-std=CL2.0")
public final class InitializerCycles {
  /** The name of each stand-in, and of the variable that it stands for. */
  private final Map<String, String> cuts = new LinkedHashMap<>();

  private final Set<Value> visited = new HashSet<>();
  private final Set<Value> onPath = new HashSet<>();
  private final Set<GlobalVariable> closers = new LinkedHashSet<>();

  /** Cuts the cycles of a module that is about to be emitted. */
  public ModulePass cut() {
    return (module, context) -> cutCycles(module);
  }

  /** Turns the stand-ins into forward declarations. */
  public PtxPass declare() {
    return (ptx, context) -> declareForward(ptx);
  }

  private void cutCycles(IrModule module) {
    for (GlobalVariable variable : module.variables()) {
      visit(variable);
    }
    for (GlobalVariable variable : closers) {
      GlobalVariable standIn =
          module.addVariable(
              "__clj_forward_" + cuts.size() + "_", variable.valueType(), variable.addressSpace());
      standIn.setAlignment(variable.alignment());
      variable.replaceAllUsesWith(standIn);
      variable.setLinkage(Linkage.EXTERNAL);
      cuts.put(standIn.name(), variable.name());
    }
  }

  private void declareForward(PtxModule ptx) {
    if (cuts.isEmpty()) {
      return;
    }
    Map<String, Variable> variables = new HashMap<>();
    ptx.variables().forEach(variable -> variables.put(variable.name(), variable));
    cuts.forEach(
        (standIn, name) -> {
          ptx.replace(requireNonNull(variables.get(standIn), standIn), "");
          // ptxas wants the type spelled as in the definition, which depends on the initialiser.
          Variable definition = requireNonNull(variables.get(name), name);
          List<String> qualifiers = new ArrayList<>(definition.qualifiers());
          qualifiers.set(qualifiers.indexOf(".visible"), ".extern");
          ptx.declareFirst(String.join(" ", qualifiers) + " " + name + definition.extent() + ";");
        });
    ptx.rename(cuts);
  }

  private void visit(Value constant) {
    if (constant instanceof GlobalVariable variable) {
      visitVariable(variable);
    } else if (!(constant instanceof GlobalValue)) {
      for (Value operand : constant.operands()) {
        visit(operand);
      }
    }
  }

  private void visitVariable(GlobalVariable variable) {
    Value initializer = variable.initializer();
    if (onPath.contains(variable)) {
      closers.add(variable);
    } else if (initializer != null && visited.add(variable)) {
      onPath.add(variable);
      visit(initializer);
      onPath.remove(variable);
    }
  }
}
