package org.cljptx.internal.cpu.check.race;

import static org.cljptx.internal.cpu.check.race.Usage.Trait.ESCAPES;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.cpu.lower.HostLowering;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Traces what is done through pointers back to the variables and parameters that they come from. So
 * a buffer that is only read needs no shadow, and one of {@code float4} a stamp for 16 bytes.
 */
final class Usages {
  /** The library reaches all pixels through these, and an image's usage follows from its type. */
  private static final Set<String> PIXEL_FUNCTIONS =
      Set.of("__clj_pack_texel", "__clj_unpack_texel");

  private record Parameter(String function, int index) {}

  private record Step(Value pointer, Usage usage) {}

  private final Map<Parameter, Usage> parameters = new HashMap<>();
  private final Map<Integer, Usage> variables = new HashMap<>();

  /** Of the pointers that come out of memory or integers, by address space. */
  private final Map<Integer, Usage> untraced = new HashMap<>();

  /** Fills a {@link Usages}, which then holds on to nothing of the module. */
  static final class Tracer {
    private final Usages result = new Usages();
    private final Map<Value, Usage> traced = new HashMap<>();
    private final Deque<Step> pending = new ArrayDeque<>();

    void add(Value pointer, Usage usage) {
      pending.push(new Step(pointer, usage));
      while (!pending.isEmpty()) {
        Step step = pending.pop();
        Usage old = traced.getOrDefault(step.pointer, Usage.NONE);
        Usage all = old.and(step.usage);
        if (!all.equals(old)) {
          traced.put(step.pointer, all);
          trace(step.pointer, all);
        }
      }
    }

    Usages result() {
      return result;
    }

    private void trace(Value pointer, Usage usage) {
      if (pointer instanceof Argument parameter) {
        traceToCallers(parameter, usage);
      } else if (pointer instanceof Call call
          && call.callee() instanceof IrFunction callee
          && !callee.isDeclaration()) {
        for (Instruction instruction : callee.instructions()) {
          if (instruction.opcode() == Opcode.RET) {
            pending.push(new Step(instruction.operand(0), usage));
          }
        }
      } else if (pointer.opcode() == Opcode.INT_TO_PTR
          && pointer.operand(0).asInteger().isPresent()) {
        int id = VirtualAddress.objectId(pointer.operand(0).asInteger().getAsLong());
        result.variables.merge(id, usage, Usage::and);
      } else if (pointer.opcode() == Opcode.GET_ELEMENT_PTR && pointer.operand(0).isZero()) {
        result.untraced.merge(pointer.type().addressSpace(), usage, Usage::and);
      } else if (!pointer.isZero() && !pointer.isUndefined()) {
        traceOperands(pointer, usage);
      }
    }

    private void traceOperands(Value pointer, Usage usage) {
      switch (pointer.opcode()) {
        case ALLOCA -> {}
        case GET_ELEMENT_PTR, ADDR_SPACE_CAST, BIT_CAST, FREEZE, PHI, SELECT ->
            pointer.operands().stream()
                .filter(operand -> operand.type().isPointer())
                .forEach(operand -> pending.push(new Step(operand, usage)));
        default -> result.untraced.merge(pointer.type().addressSpace(), usage, Usage::and);
      }
    }

    private void traceToCallers(Argument parameter, Usage usage) {
      String name = HostLowering.linkedName(parameter.function());
      if (PIXEL_FUNCTIONS.contains(name)) {
        return;
      }
      result.parameters.put(new Parameter(name, parameter.index()), usage);
      for (Call call : parameter.function().calls()) {
        if (!HostLowering.isEntry(call.function())) {
          pending.push(new Step(call.operand(parameter.index()), usage));
        }
      }
    }
  }

  Usage ofParameter(String kernel, int index, Space space) {
    return withUntraced(parameters.getOrDefault(new Parameter(kernel, index), Usage.NONE), space);
  }

  Usage ofVariable(int id, Space space) {
    return withUntraced(variables.getOrDefault(id, Usage.NONE), space);
  }

  /**
   * A generic pointer leads to a buffer only if the buffer's address escapes. Others may have been
   * stored by an earlier launch, or made from a constant.
   */
  private Usage withUntraced(Usage usage, Space space) {
    Usage named = usage.and(untraced.getOrDefault(space.number(), Usage.NONE));
    return space == Space.LOCAL || usage.has(ESCAPES)
        ? named.and(untraced.getOrDefault(Space.PRIVATE.number(), Usage.NONE))
        : named;
  }
}
