package org.cljptx.internal.backend.lower;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.link.ir.Match.op;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.lower.ConstantWebs.Web;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.Match;
import org.cljptx.internal.link.ir.Signatures;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Moves webs of {@code __constant} pointers to global memory.
 *
 * <p>The pointers keep their type, but now hold global addresses. Each read goes through a global
 * twin of its pointer, rebuilt from the same address arithmetic so that the optimiser still sees
 * through it; the original usually dies.
 */
final class ConstantEviction {
  private final IrModule module;
  private final IrContext context;
  private final IrType globalPointer;
  private final IrType constantPointer;
  private final IrBuilder builder;
  private final Map<Value, Value> twins = new HashMap<>();

  ConstantEviction(IrModule module) {
    this.module = module;
    this.context = module.context();
    this.globalPointer = context.types().pointer(AddressSpace.GLOBAL);
    this.constantPointer = context.types().pointer(AddressSpace.CONSTANT);
    this.builder = context.newBuilder();
  }

  void evict(List<Web> webs) {
    List<Instruction> casts = new ArrayList<>();
    Map<IrFunction, List<IrType>> signatures = new LinkedHashMap<>();
    for (Web web : webs) {
      for (Value cast : web.casts) {
        if (cast instanceof Instruction instruction) {
          casts.add(instruction);
        }
      }
      web.variables.forEach(this::moveVariable);
      for (Argument parameter : web.parameters) {
        if (Kernels.isKernel(parameter.function())) {
          signatures
              .computeIfAbsent(parameter.function(), kernel -> kernel.valueType().parameterTypes())
              .set(parameter.index(), globalPointer);
        }
      }
    }
    signatures.forEach(this::moveParameters);
    webs.forEach(web -> web.reads.forEach(this::redirectRead));
    casts.forEach(cast -> cast.setOperand(0, twin(cast.operand(0))));
  }

  private void moveVariable(GlobalVariable old) {
    String name = old.name();
    GlobalVariable moved = module.addVariable("", old.valueType(), AddressSpace.GLOBAL);
    moved.setInitializer(requireNonNull(old.initializer()));
    moved.setLinkage(old.linkage());
    moved.setAlignment(module.dataLayout().alignmentOf(old));
    moved.setReadOnly(true);
    moved.copyMetadataFrom(old);
    // The debug information would send a debugger to the constant bank.
    moved.removeMetadata("dbg");
    redirectConstantCasts(old, moved);
    old.replaceAllUsesWith(disguise(builder, moved, constantPointer));
    old.erase();
    moved.setName(name);
  }

  private void redirectConstantCasts(Value pointer, Value twin) {
    for (Value user : pointer.users()) {
      if (user.isConstant() && user.opcode() == Opcode.ADDR_SPACE_CAST) {
        user.replaceAllUsesWith(context.constants().pointerCast(twin, user.type()));
      } else if (user.isConstant() && user.opcode() == Opcode.GET_ELEMENT_PTR) {
        redirectConstantCasts(user, rebase(user, twin));
      } else if (user.isConstant() && user.opcode() == Opcode.PTR_TO_INT) {
        redirectCastsBehind(user);
      }
    }
  }

  /** Constant arithmetic on an address may lead back to a pointer. */
  private void redirectCastsBehind(Value integer) {
    for (Value user : integer.users()) {
      if (user.isConstant() && ConstantWebs.isMadeOfInteger(user)) {
        redirectConstantCasts(user, context.constants().intToPointer(integer, globalPointer));
      } else if (user.isConstant() && user.type().isInteger()) {
        redirectCastsBehind(user);
      }
    }
  }

  private void moveParameters(IrFunction old, List<IrType> types) {
    Map<Integer, Long> alignments = new LinkedHashMap<>();
    for (int i = 0; i < types.size(); i++) {
      if (!types.get(i).equals(old.parameter(i).type())) {
        alignments.put(i, Math.max(1, old.parameterAttributes(i).number("align")));
      }
    }
    IrFunction kernel = Signatures.change(old, types, this::disguise);
    alignments.forEach(
        (index, alignment) -> kernel.parameterAttributes(index).add("align", alignment));
    alignments.keySet().forEach(index -> dropUnusedDisguise(kernel.parameter(index)));
  }

  /** At -O0 it would stay and load the parameter, which ptxas refuses if that is a sampler. */
  private static void dropUnusedDisguise(Value parameter) {
    for (Value bits : parameter.users()) {
      if (bits.users().stream().noneMatch(Value::isUsed)) {
        bits.users().forEach(pointer -> ((Instruction) pointer).erase());
        ((Instruction) bits).erase();
      }
    }
  }

  /** The same bits as a pointer of another address space. */
  private Value disguise(IrBuilder at, Value pointer, IrType type) {
    return at.cast(
        Opcode.INT_TO_PTR, at.cast(Opcode.PTR_TO_INT, pointer, context.types().i64()), type);
  }

  private void redirectRead(Instruction read) {
    Value source = twin(read.operand(ConstantWebs.readOperand(read)));
    if (read instanceof Call copy) {
      builder.positionBefore(copy);
      builder.memcpy(
          copy.operand(0), alignment(copy, 0), source, alignment(copy, 1), copy.operand(2));
      copy.erase();
    } else {
      read.setOperand(0, source);
      // This selects ld.global.nc.
      read.setMetadata("invariant.load", context.metadata().node());
    }
  }

  private static int alignment(Call copy, int operand) {
    return (int) Math.max(1, copy.parameterAttributes(operand).number("align"));
  }

  private Value twin(Value pointer) {
    Value twin = twins.get(pointer);
    if (twin == null) {
      twin = makeTwin(pointer);
      twins.put(pointer, twin);
    }
    return twin;
  }

  private Value makeTwin(Value pointer) {
    if (pointer instanceof Phi phi) {
      builder.positionBefore(phi);
      Phi twin = builder.phi(globalPointer);
      twins.put(phi, twin);
      for (int i = 0; i < phi.operandCount(); i++) {
        twin.addIncoming(twin(phi.operand(i)), phi.incomingBlock(i));
      }
      return twin;
    }
    switch (pointer.opcode()) {
      case GET_ELEMENT_PTR -> {
        Value base = twin(pointer.operand(0));
        positionAfter(pointer);
        return rebase(pointer, base);
      }
      case SELECT -> {
        Value ifTrue = twin(pointer.operand(1));
        Value ifFalse = twin(pointer.operand(2));
        positionAfter(pointer);
        return builder.select(pointer.operand(0), ifTrue, ifFalse);
      }
      default -> {
        Value original = undisguise(pointer);
        positionAfter(pointer);
        return original != null ? original : disguise(builder, pointer, globalPointer);
      }
    }
  }

  private @Nullable Value undisguise(Value pointer) {
    var original = new Match.Capture();
    return op(Opcode.INT_TO_PTR, op(Opcode.PTR_TO_INT, original)).matches(pointer)
            && original.get().type().equals(globalPointer)
        ? original.get()
        : null;
  }

  private Value rebase(Value address, Value base) {
    List<Value> operands = address.operands();
    return builder.elementAddress(
        address.sourceElementType(),
        base,
        operands.subList(1, operands.size()),
        address.isInBounds());
  }

  /** A constant needs no position, as its twin is a constant too. */
  private void positionAfter(Value pointer) {
    if (pointer instanceof Instruction instruction) {
      builder.positionBefore(requireNonNull(instruction.next()));
    } else if (pointer instanceof Argument parameter) {
      builder.positionAtStart(parameter.function().entry());
      builder.setDebugLocation(null);
    }
  }
}
