package org.cljptx.internal.backend.explain;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelParameter;

/** Says which private variables stay in memory, and why. */
final class PrivateRemarks {
  private final KernelCode kernel;
  private final String subject;
  private final Set<Value> seen = new HashSet<>();
  private final Map<DebugPosition, Remark> byPosition = new LinkedHashMap<>();

  private PrivateRemarks(KernelCode kernel, Instruction variable) {
    this.kernel = kernel;
    IrType type = variable.allocatedType();
    // Inlining and splitting add suffixes behind a dot.
    String name = variable.name().replaceFirst("\\..*", "");
    subject =
        "private %s%s (%d bytes) stays in memory: "
            .formatted(
                type.kind() == IrType.Kind.ARRAY ? "array" : "variable",
                name.isEmpty() ? "" : " '" + name + "'",
                kernel.entry().module().dataLayout().sizeOf(type));
  }

  static void report(KernelCode kernel) {
    for (Instruction variable : kernel.instructions().toList()) {
      if (variable.opcode() == Opcode.ALLOCA) {
        var remarks = new PrivateRemarks(kernel, variable);
        remarks.follow(variable);
        remarks.byPosition.values().forEach(kernel::add);
      }
    }
  }

  private void follow(Value address) {
    for (Value user : address.users()) {
      if (user instanceof Instruction use && seen.add(use)) {
        examine(use, address);
      }
    }
  }

  private void examine(Instruction use, Value address) {
    switch (use.opcode()) {
      case GET_ELEMENT_PTR -> {
        List<Value> indices = use.operands().stream().skip(1).filter(i -> !i.isConstant()).toList();
        if (indices.isEmpty()) {
          follow(use);
        } else {
          explainIndex(use, new Inputs(indices));
        }
      }
      case ADDR_SPACE_CAST -> follow(use);
      case PHI, SELECT -> add(use, "a pointer into it changes at run time");
      case LOAD, STORE -> {
        if (!use.address().equals(address)) {
          add(use, "its address is stored");
        } else if (use.isVolatile()) {
          add(use, "it is volatile");
        }
      }
      case CALL -> explainCall((Call) use);
      default -> add(use, "its address is used as a value");
    }
  }

  private void explainCall(Call call) {
    if (!(call.callee() instanceof IrFunction callee)) {
      add(call, "its address is passed to inline PTX");
    } else if (!callee.isDeclaration()) {
      String name = Origins.isUsers(callee) ? SymbolNames.quote(callee) : "a built-in function";
      add(call, "its address is passed to " + name + ", which is not inlined");
    }
  }

  /** Names first the causes that unrolling would not remove. */
  private void explainIndex(Instruction element, Inputs index) {
    Optional<Instruction> load = index.loads().findFirst();
    Optional<KernelParameter> parameter =
        index.all().flatMap(input -> kernel.parameter(input).stream()).findFirst();
    Optional<Loop> loop =
        kernel.loops().filter(each -> index.all().anyMatch(each.variables()::contains)).findFirst();
    if (load.isPresent()) {
      add(
          element,
          "this index depends on a value from memory",
          new Remark.Note(load.get().debugPosition(), "which is read here"));
    } else if (index.all().anyMatch(input -> SpecialRegister.calledBy(input).identifiesLane())) {
      add(element, "this index depends on the work-item's id");
    } else if (parameter.isPresent()) {
      add(element, "this index depends on the argument '" + parameter.get().name() + "'");
    } else if (loop.isPresent()) {
      add(
          element,
          "this index changes in a loop that is not unrolled completely",
          new Remark.Note(
              kernel.sourceLoops().positionOf(loop.get()).orElse(null),
              "give this loop a constant trip count and '#pragma unroll'"));
    } else {
      add(element, "this index is not a constant");
    }
  }

  private void add(Instruction use, String cause, Remark.Note... notes) {
    DebugPosition position = Positions.near(use);
    byPosition.putIfAbsent(
        position, new Remark(Remark.Topic.PRIVATE_MEMORY, position, subject + cause, notes));
  }
}
