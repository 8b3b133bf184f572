package org.cljptx.internal.backend.workaround;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
 * which in the PTX text becomes a forward declaration of the variable itself.
 */
public final class InitializerCycles {
  private record Cut(String variable, String standIn) {}

  private final List<Cut> cuts = new ArrayList<>();
  private final Set<Value> visited = new HashSet<>();
  private final Set<Value> onPath = new HashSet<>();
  private final Set<GlobalVariable> closers = new LinkedHashSet<>();

  /** Cuts the cycles of a module that is about to be emitted. */
  public InitializerCycles(IrModule module) {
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
      cuts.add(new Cut(variable.name(), standIn.name()));
    }
  }

  /** Turns the stand-ins of the emitted text into forward declarations. */
  public String mend(String ptx) {
    String mended = ptx;
    for (Cut cut : cuts) {
      // ptxas wants the type spelled as in the definition, which depends on the initialiser.
      Matcher definition =
          Pattern.compile(
                  "^\\.visible (.* " + Pattern.quote(cut.variable()) + "(\\[[0-9]+])?) = ",
                  Pattern.MULTILINE)
              .matcher(mended);
      if (!definition.find()) {
        throw new IllegalStateException("the PTX does not define " + cut.variable());
      }
      String declaration = Matcher.quoteReplacement("\n.extern " + definition.group(1) + ";");
      mended =
          mended
              .replaceFirst("\n\\.extern .* " + Pattern.quote(cut.standIn()) + ".*", "")
              .replaceFirst("\n\\.address_size .*", "$0" + declaration)
              .replace(cut.standIn(), cut.variable());
    }
    return mended;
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
