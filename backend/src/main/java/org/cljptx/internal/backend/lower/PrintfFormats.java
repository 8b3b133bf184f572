package org.cljptx.internal.backend.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Finds the formats of {@code printf} calls at compile time, so that they can be rewritten. */
final class PrintfFormats {
  private PrintfFormats() {}

  /** Turns a call that chooses among string literals into a choice among calls. */
  static void separateChoices(Call call, IrBuilder builder) {
    Value format = call.operand(0);
    Set<Value> sources = new LinkedHashSet<>();
    collectSources(format, sources);
    List<Value> literals = sources.stream().filter(source -> origins(source).isEmpty()).toList();
    if (literals.isEmpty() || literals.stream().anyMatch(literal -> text(literal) == null)) {
      return;
    }
    call.setOperand(0, literals.get(0));
    literals.stream().skip(1).forEach(literal -> addAlternative(call, format, literal, builder));
  }

  private static void collectSources(Value pointer, Set<Value> sources) {
    if (sources.add(pointer)) {
      origins(pointer).forEach(origin -> collectSources(origin, sources));
    }
  }

  /** The values of which a pointer is a copy; none if that is not known. */
  private static List<Value> origins(Value pointer) {
    return switch (pointer.opcode()) {
      case PHI -> pointer.operands();
      case SELECT -> pointer.operands().subList(1, 3);
      case LOAD -> contents(pointer.operand(0), pointer);
      default -> List.of();
    };
  }

  /** What a pointer variable may hold. At {@code -O0} all of them stay in memory. */
  private static List<Value> contents(Value place, Value load) {
    List<Value> contents = List.of();
    if (place instanceof GlobalVariable variable && variable.isReadOnly()) {
      contents = Stream.ofNullable(variable.initializer()).toList();
    } else if (place.opcode() == Opcode.ALLOCA) {
      List<Value> writers = place.users().stream().filter(u -> u.opcode() != Opcode.LOAD).toList();
      if (writers.stream().allMatch(writer -> writer.opcode() == Opcode.STORE)) {
        contents = writers.stream().map(store -> store.operand(0)).toList();
      }
    }
    return contents.stream().allMatch(value -> value.type().equals(load.type()))
        ? contents
        : List.of();
  }

  /** Puts a copy of the call beside it, for when {@code format} is {@code literal}. */
  private static void addAlternative(Call call, Value format, Value literal, IrBuilder builder) {
    Instruction next = requireNonNull(call.next());
    BasicBlock after = call.block();
    BasicBlock original = after.splitOffHead(next);
    builder.positionAtEnd(original);
    builder.branch(after);
    BasicBlock before = original.splitOffHead(call);
    BasicBlock alternative = call.function().appendBlock("format");
    alternative.moveAfter(original);
    builder.positionAtEnd(before);
    builder.branch(builder.compare(IntPredicate.EQ, format, literal), alternative, original);

    builder.positionAtEnd(alternative);
    builder.setDebugLocation(call.debugLocation());
    Instruction copy = builder.copy(call);
    copy.setOperand(0, literal);
    builder.branch(after);

    builder.positionBefore(next);
    Phi result = builder.phi(call.type());
    call.replaceAllUsesWith(result);
    result.addIncoming(call, original);
    result.addIncoming(copy, alternative);
  }

  /** The string at a constant address, a char for each byte. */
  static @Nullable String text(Value pointer) {
    if (!(pointer instanceof GlobalVariable variable) || !variable.isReadOnly()) {
      return null;
    }
    Value initializer = variable.initializer();
    byte[] bytes = initializer == null ? null : initializer.asBytes();
    if (bytes == null) {
      return null;
    }
    String text = new String(bytes, ISO_8859_1) + '\0';
    return text.substring(0, text.indexOf('\0'));
  }
}
