package org.cljptx.internal.backend.lower;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** Finds the formats of {@code printf} calls at compile time, so that they can be rewritten. */
final class PrintfFormats {
  private final IrBuilder builder;
  private final StringLiterals strings;

  /** By their addresses, the strings that the program does more with than print. */
  private final Map<Value, String> escaping = new LinkedHashMap<>();

  PrintfFormats(IrFunction printf, StringLiterals strings, IrBuilder builder) {
    this.builder = builder;
    this.strings = strings;
    Set<Call> calls = Set.copyOf(printf.calls());
    printf.module().variables().stream()
        .filter(variable -> !calls.containsAll(variable.users()))
        .flatMap(variable -> strings.in(variable).stream())
        .forEach(string -> escaping.put(string, requireNonNullElse(strings.textAt(string), "")));
  }

  /**
   * Turns a call that chooses among string literals into a choice among calls. If the format may
   * also be something else, the call itself is left for that.
   *
   * @param worthFinding is found in the strings to compare an untraceable format with
   * @return whether the format cannot be traced to its source, but may be a literal
   */
  boolean separateChoices(Call call, Pattern worthFinding) {
    if (call.arguments().size() == 1) {
      return false; // There is no conversion to rewrite.
    }
    Value format = call.operand(0);
    Set<Value> sources = new LinkedHashSet<>();
    collectSources(format, sources);
    sources.removeIf(pointer -> pointer.isZero() || !origins(pointer).isEmpty());
    Set<Value> literals = new LinkedHashSet<>(sources);
    literals.removeIf(source -> strings.textAt(source) == null);
    sources.removeAll(literals);
    boolean isUntraced = !sources.stream().allMatch(PrintfFormats::isFromHost);
    if (isUntraced) {
      escaping.forEach(
          (string, text) -> {
            if (hasType(string, format.type()) && worthFinding.matcher(text).find()) {
              literals.add(string);
            }
          });
    } else if (sources.isEmpty() && !literals.isEmpty()) {
      call.setOperand(0, literals.iterator().next());
      literals.remove(call.operand(0));
    }
    literals.forEach(literal -> addAlternative(call, format, literal));
    return isUntraced && !literals.isEmpty();
  }

  private static boolean isFromHost(Value pointer) {
    return Effects.baseOf(pointer) instanceof Argument parameter
        && Kernels.isKernel(parameter.function());
  }

  private static void collectSources(Value pointer, Set<Value> sources) {
    if (sources.add(pointer)) {
      origins(pointer).forEach(origin -> collectSources(origin, sources));
    }
  }

  /** The values of which a pointer may be a copy; none if that is not known. */
  private static List<Value> origins(Value pointer) {
    if (pointer instanceof Argument parameter && parameter.function().linkage().isLocal()) {
      return parameter.function().calls().stream()
          .map(call -> call.operand(parameter.index()))
          .toList();
    }
    if (pointer instanceof Call call && call.callee() instanceof IrFunction callee) {
      return callee.instructions().stream()
          .filter(instruction -> instruction.opcode() == Opcode.RET)
          .map(exit -> exit.operand(0))
          .toList();
    }
    return switch (pointer.opcode()) {
      case PHI -> pointer.operands();
      case SELECT -> pointer.operands().subList(1, 3);
      case LOAD -> contents(pointer.operand(0), pointer.type());
      default -> List.of();
    };
  }

  /** What a table or a pointer variable may hold. At {@code -O0} all variables stay in memory. */
  private static List<Value> contents(Value place, IrType type) {
    if (Effects.baseOf(place) instanceof GlobalVariable table && table.isReadOnly()) {
      return Stream.ofNullable(table.initializer()).flatMap(all -> members(all, type)).toList();
    }
    if (place.opcode() != Opcode.ALLOCA) {
      return List.of();
    }
    List<Value> writers = place.users().stream().filter(u -> u.opcode() != Opcode.LOAD).toList();
    return writers.stream().allMatch(u -> u.opcode() == Opcode.STORE && hasType(u.operand(0), type))
        ? writers.stream().map(store -> store.operand(0)).toList()
        : List.of();
  }

  private static Stream<Value> members(Value constant, IrType type) {
    if (constant.type().isPointer()) {
      return Stream.of(constant).filter(pointer -> hasType(pointer, type));
    }
    return constant.operands().stream().flatMap(member -> members(member, type));
  }

  private static boolean hasType(Value value, IrType type) {
    return value.type().equals(type);
  }

  /** Puts a copy of the call beside it, for when {@code format} is {@code literal}. */
  private void addAlternative(Call call, Value format, Value literal) {
    Instruction next = requireNonNull(call.next());
    BasicBlock after = call.block();
    BasicBlock original = after.splitOffHead(next);
    builder.positionAtEnd(original);
    builder.setDebugLocation(call.debugLocation());
    builder.branch(after);
    BasicBlock before = original.splitOffHead(call);
    BasicBlock alternative = call.function().appendBlock("format");
    alternative.moveAfter(original);
    builder.positionAtEnd(before);
    builder.branch(builder.compare(IntPredicate.EQ, format, literal), alternative, original);

    builder.positionAtEnd(alternative);
    Instruction copy = builder.copy(call);
    copy.setOperand(0, literal);
    builder.branch(after);

    builder.positionBefore(next);
    Phi result = builder.phi(call.type());
    call.replaceAllUsesWith(result);
    result.addIncoming(call, original);
    result.addIncoming(copy, alternative);
  }
}
