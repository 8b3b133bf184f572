package org.cljptx.internal.backend.lower;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Groups a module's {@code __constant} pointers into webs: two are in one web if a value may flow
 * between them. All pointers of a web must address the same kind of memory.
 */
final class ConstantWebs {
  /** A set of pointers, with what they point to and what reads through them. */
  static final class Web {
    final List<GlobalVariable> variables = new ArrayList<>();

    /** Parameters of kernels and other external functions. */
    final List<Argument> parameters = new ArrayList<>();

    /** The loads and memory copies that read through the pointers. */
    final List<Instruction> reads = new ArrayList<>();

    /** The casts of the pointers to generic ones, whether instructions or constants. */
    final List<Value> casts = new ArrayList<>();

    /**
     * Whether the pointers pass through memory, integers or assembly, where we lose sight of them.
     */
    boolean escapes;

    /** Whether the program may have to tell one of the pointers from null. */
    boolean isTested;

    boolean hasData() {
      return !variables.isEmpty() || !parameters.isEmpty();
    }
  }

  /** The uses of an integer that hand it on as it is, or compare it. */
  private static final Set<Opcode> KEEPING =
      EnumSet.of(
          Opcode.ICMP,
          Opcode.SELECT,
          Opcode.PHI,
          Opcode.FREEZE,
          Opcode.STORE,
          Opcode.CALL,
          Opcode.RET);

  private final Map<Value, Value> parents = new HashMap<>();

  /** Stands for all pointers that are out of sight. */
  private final Value unknown;

  private final List<Value> members = new ArrayList<>();

  /** The pointers that have been joined with null. */
  private final List<Value> nullable = new ArrayList<>();

  private ConstantWebs(IrModule module) {
    unknown = module.context().constants().i32(0);
    nullable.add(unknown);
  }

  static Collection<Web> of(IrModule module) {
    var webs = new ConstantWebs(module);
    for (GlobalVariable variable : module.variables()) {
      if (isConstantPointer(variable)) {
        webs.members.add(variable);
        webs.followConstants(variable);
      }
    }
    for (IrFunction function : module.definedFunctions()) {
      if (!function.linkage().isLocal()) {
        function.parameters().stream()
            .filter(ConstantWebs::isConstantPointer)
            .forEach(webs.members::add);
      }
    }
    if (!webs.members.isEmpty()) {
      module.definedFunctions().forEach(function -> function.instructions().forEach(webs::follow));
    }
    return webs.collect();
  }

  static boolean isConstantPointer(Value value) {
    return value.type().isPointer(AddressSpace.CONSTANT);
  }

  static boolean isMadeOfInteger(Value pointer) {
    return pointer.opcode() == Opcode.INT_TO_PTR && isConstantPointer(pointer);
  }

  /** The operand through which a load or memory copy reads; -1 for any other instruction. */
  static int readOperand(Instruction instruction) {
    return switch (LlvmIntrinsic.calledBy(instruction)) {
      case MEMCPY, MEMMOVE -> 1;
      default -> instruction.opcode() == Opcode.LOAD ? 0 : -1;
    };
  }

  /** Follows a variable's address through constant expressions, those on integers included. */
  private void followConstants(Value constant) {
    for (Value user : constant.users()) {
      if (user instanceof Instruction || !user.isUsed()) {
        continue;
      }
      if (isConstantPointer(constant) && user.opcode() == Opcode.ADDR_SPACE_CAST) {
        members.add(user);
        continue;
      }
      if (isConstantPointer(constant)) {
        noteConversion(user);
        join(user.opcode() == Opcode.GET_ELEMENT_PTR ? user : unknown, constant);
      } else if (isMadeOfInteger(user)) {
        join(unknown, user);
      }
      if (user.opcode() != Opcode.OTHER) {
        followConstants(user);
      }
    }
  }

  private void follow(Instruction instruction) {
    List<Value> operands = instruction.operands();
    boolean yields = isConstantPointer(instruction);
    List<Value> pointers = operands.stream().filter(ConstantWebs::isConstantPointer).toList();
    if (pointers.isEmpty() && !yields) {
      return;
    }
    if (instruction instanceof Call call
        && call.callee() instanceof IrFunction callee
        && !callee.isDeclaration()) {
      for (int i = 0; i < callee.parameterCount(); i++) {
        if (isConstantPointer(operands.get(i))) {
          join(callee.parameter(i), operands.get(i));
        }
      }
      if (yields) {
        join(callee, call);
      }
      return;
    }
    switch (instruction.opcode()) {
      case GET_ELEMENT_PTR, PHI, SELECT, FREEZE -> pointers.forEach(p -> join(instruction, p));
      case ICMP -> {
        pointers.forEach(p -> join(instruction, p));
        members.add(instruction);
      }
      case RET -> join(instruction.function(), operands.get(0));
      default -> {
        if (!pointers.isEmpty()
            && (instruction.opcode() == Opcode.ADDR_SPACE_CAST || readOperand(instruction) >= 0)) {
          members.add(instruction);
        } else {
          noteConversion(instruction);
          pointers.forEach(pointer -> join(unknown, pointer));
        }
        if (yields) {
          join(unknown, instruction);
        }
      }
    }
  }

  /** An address that is kept as an integer may be compared with 0. A difference does not count. */
  private void noteConversion(Value user) {
    if (user.opcode() == Opcode.PTR_TO_INT && user.users().stream().anyMatch(ConstantWebs::keeps)) {
      members.add(user);
    }
  }

  private static boolean keeps(Value use) {
    boolean isInitializer = use.isConstant() && use.opcode() == Opcode.OTHER;
    return isInitializer || KEEPING.contains(use.opcode());
  }

  private Collection<Web> collect() {
    Set<Value> nullableRoots = nullable.stream().map(this::root).collect(toSet());
    Map<Value, Web> webs = new LinkedHashMap<>();
    Function<Value, Web> webOf = pointer -> webs.computeIfAbsent(root(pointer), root -> new Web());
    for (Value member : members) {
      if (member instanceof GlobalVariable variable) {
        webOf.apply(variable).variables.add(variable);
      } else if (member instanceof Argument parameter) {
        webOf.apply(parameter).parameters.add(parameter);
      } else if (member.opcode() == Opcode.ICMP) {
        webOf.apply(member).isTested |= nullableRoots.contains(root(member));
      } else if (member.opcode() == Opcode.PTR_TO_INT) {
        webOf.apply(unknown).isTested = true;
      } else if (member.opcode() == Opcode.ADDR_SPACE_CAST) {
        webOf.apply(member.operand(0)).casts.add(member);
      } else {
        Instruction read = (Instruction) member;
        webOf.apply(read.operand(readOperand(read))).reads.add(read);
      }
    }
    webOf.apply(unknown).escapes = true;
    return webs.values();
  }

  private void join(Value first, Value second) {
    if (second.isZero()) {
      nullable.add(first);
    } else if (!second.isUndefined()) {
      Value a = root(first);
      Value b = root(second);
      if (!a.equals(b)) {
        parents.put(b, a);
      }
    }
  }

  private Value root(Value value) {
    Value parent = parents.get(value);
    if (parent == null) {
      return value;
    }
    Value root = root(parent);
    parents.put(value, root);
    return root;
  }
}
