package org.cljptx.internal.cpu;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Decides at link time about inline PTX, which is otherwise a fault where it is executed. */
final class InlinePtx {
  /** For each function that was asked about, a statement that keeps it from ever returning. */
  private final Map<IrFunction, Optional<Call>> obstacles = new HashMap<>();

  private InlinePtx() {}

  /** Removes statements with no text, such as {@code asm("" : "+r"(x))}, which steer a compiler. */
  static void removeEmpty(IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction instanceof Call call
            && call.callee() instanceof InlineAsm assembly
            && assembly.text().isBlank()) {
          builder.positionBefore(call);
          passOn(call, assembly.inputConstraints(), builder);
        }
      }
    }
  }

  /** Gives each output the value of the input that is tied to it. */
  private static void passOn(Call call, List<String> inputs, IrBuilder builder) {
    if (call.type().isVoid()) {
      call.erase();
      return;
    }
    boolean hasSeveral = call.type().kind() == IrType.Kind.STRUCT;
    Value result = call.context().constants().zero(call.type());
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).matches("\\d+")) {
        int output = Integer.parseInt(inputs.get(i));
        result =
            hasSeveral ? builder.insertValue(result, call.operand(i), output) : call.operand(i);
      }
    }
    call.replaceWith(result);
  }

  /**
   * Refuses a program none of whose kernels can finish without inline PTX. Hosts build such a
   * program to learn whether the device has an instruction.
   */
  static void refuseIfUnavoidable(IrModule module) {
    var search = new InlinePtx();
    List<IrFunction> kernels = Kernels.of(module);
    if (!kernels.isEmpty() && kernels.stream().allMatch(k -> search.obstacleIn(k).isPresent())) {
      Call first = search.obstacleIn(kernels.get(0)).orElseThrow();
      throw new LinkException(Origins.error(first, CpuLink.NO_INLINE_PTX));
    }
  }

  private Optional<Call> obstacleIn(IrFunction function) {
    Optional<Call> known = obstacles.putIfAbsent(function, Optional.empty());
    if (known != null) {
      return known;
    }
    Optional<Call> found = search(function);
    obstacles.put(function, found);
    return found;
  }

  private Optional<Call> search(IrFunction function) {
    Optional<Call> first = Optional.empty();
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(function.entry()));
    Set<BasicBlock> seen = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      Optional<Call> obstacle = obstacleIn(block);
      if (obstacle.isPresent()) {
        first = first.or(() -> obstacle);
      } else if (requireNonNull(block.terminator()).opcode() == Opcode.RET) {
        return Optional.empty();
      } else {
        block.successors().stream().filter(seen::add).forEach(pending::add);
      }
    }
    return first;
  }

  private Optional<Call> obstacleIn(BasicBlock block) {
    return block.instructions().stream().flatMap(step -> obstacleAt(step).stream()).findFirst();
  }

  private Optional<Call> obstacleAt(Instruction instruction) {
    if (!(instruction instanceof Call call)) {
      return Optional.empty();
    }
    if (call.callee() instanceof IrFunction callee) {
      return callee.isDeclaration() ? Optional.empty() : obstacleIn(callee);
    }
    return Optional.of(call);
  }
}
