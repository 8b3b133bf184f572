package org.cljptx.internal.cpu.check.race;

import static org.cljptx.internal.cpu.check.race.Usage.Trait.CLAIMED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.ESCAPES;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.FREED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.OBSERVED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.POLLED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.READ;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.READ_ATOMICALLY;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.VOLATILE;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.WRITTEN;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.WRITTEN_ATOMICALLY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.check.Observations;
import org.cljptx.internal.cpu.check.race.BuiltIn.Family;
import org.cljptx.internal.cpu.check.race.Usage.Trait;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.link.analysis.LoopFinder.Cycle;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Reads a program before it is instrumented: what it does with each object, and which of its
 * accesses belong to the idioms of OpenCL 1.x. Judging those from the code keeps the verdict
 * independent of the schedule.
 */
final class Survey {
  private final IrModule module;
  private final Usages.Tracer tracer = new Usages.Tracer();
  private final Map<Instruction, BuiltIn> builtIns = new HashMap<>();
  private final Set<Instruction> observing = new HashSet<>();
  private final Set<Instruction> peeks = new HashSet<>();
  private final Map<Instruction, List<Integer>> lanes = new HashMap<>();
  private final Map<IrFunction, List<Cycle>> cycles = new HashMap<>();
  private final boolean hasFence;

  Survey(IrModule module) {
    this.module = module;
    List<List<Instruction>> functions =
        module.definedFunctions().stream().map(IrFunction::instructions).toList();
    for (List<Instruction> body : functions) {
      body.forEach(call -> BuiltIn.at(call).ifPresent(builtIn -> builtIns.put(call, builtIn)));
    }
    hasFence =
        builtIns.values().stream()
            .anyMatch(
                call -> call.family() == Family.FENCE || call.family() == Family.LEGACY_FENCE);
    for (List<Instruction> body : functions) {
      List<BuiltIn> atomics =
          body.stream()
              .filter(builtIns::containsKey)
              .map(builtIns::get)
              .filter(BuiltIn::isAtomic)
              .toList();
      atomics.forEach(this::addAtomic);
      peeks.addAll(Peeks.find(body, atomics));
      body.forEach(this::add);
    }
  }

  Usages usages() {
    return tracer.result();
  }

  Map<Instruction, BuiltIn> builtIns() {
    return builtIns;
  }

  boolean observes(Instruction atomic) {
    return observing.contains(atomic);
  }

  /** Whether a load only guesses at a value, which an atomic then settles. */
  boolean isPeek(Instruction load) {
    return peeks.contains(load);
  }

  /** For a load of a vector such as {@code p->xy}, the lanes that it is for; else empty. */
  List<Integer> lanesRead(Instruction load) {
    return lanes.getOrDefault(load, List.of());
  }

  static boolean isAtomic(Instruction access) {
    return switch (access.opcode()) {
      case ATOMIC_RMW, CMPXCHG -> true;
      case LOAD, STORE -> access.ordering() != AtomicOrdering.NOT_ATOMIC;
      default -> false;
    };
  }

  private void add(Instruction instruction) {
    switch (instruction.opcode()) {
      case LOAD -> addLoad(instruction);
      case STORE -> {
        addAccess(instruction, isAtomic(instruction) ? WRITTEN_ATOMICALLY : WRITTEN);
        if (instruction.isVolatile() && !isAtomic(instruction)) {
          tracer.add(instruction.address(), Usage.of(VOLATILE).and(Usage.of(FREED)));
        }
        escape(instruction.operand(0));
      }
      case ATOMIC_RMW -> addAccess(instruction, WRITTEN_ATOMICALLY);
      case CMPXCHG -> addAccess(instruction, WRITTEN_ATOMICALLY, READ_ATOMICALLY);
      case PTR_TO_INT, INSERT_VALUE, INSERT_ELEMENT -> instruction.operands().forEach(this::escape);
      case CALL -> addIfCopyOrFill((Call) instruction);
      default -> {}
    }
  }

  private void addLoad(Instruction load) {
    if (isAtomic(load)) {
      addAccess(load, READ_ATOMICALLY);
      return;
    }
    addAccess(load, isPeek(load) ? READ_ATOMICALLY : READ);
    addLanes(load);
    if (Observations.isObservation(load)) {
      tracer.add(load.address(), Usage.of(VOLATILE));
      if (Observations.branchesOn(load).stream().anyMatch(way -> hasFence || endsLoop(way))) {
        tracer.add(load.address(), Usage.of(POLLED));
      }
    }
  }

  private void addLanes(Instruction load) {
    if (!load.type().isVector() || load.isVolatile()) {
      return;
    }
    int length = load.type().vectorLength();
    List<Integer> used =
        load.users().stream()
            .flatMap(user -> lanesTaken((Instruction) user, load))
            .distinct()
            .toList();
    if (!used.isEmpty() && used.size() < length) {
      lanes.put(load, used);
      long size = module.dataLayout().storeSizeOf(load.type().element());
      tracer.add(load.address(), Usage.of(granule(load.alignment(), size)));
    }
  }

  private static Stream<Integer> lanesTaken(Instruction user, Value vector) {
    int length = vector.type().vectorLength();
    if (user.opcode() == Opcode.EXTRACT_ELEMENT) {
      long lane = user.operand(1).asInteger().orElse(-1);
      if (lane >= 0 && lane < length) {
        return Stream.of((int) lane);
      }
    } else if (user.opcode() == Opcode.SHUFFLE_VECTOR && !user.operand(1).equals(vector)) {
      return user.shuffleMask().stream().filter(lane -> lane >= 0 && lane < length);
    }
    return IntStream.range(0, length).boxed();
  }

  private void addAtomic(BuiltIn atomic) {
    Call call = atomic.call();
    if (atomic.observes()) {
      observing.add(call);
      tracer.add(call.operand(0), Usage.of(OBSERVED));
    }
    if (atomic.family() == Family.LEGACY_ATOMIC) {
      if (!atomic.observes()) {
        tracer.add(call.operand(0), Usage.of(FREED));
      } else if (atomic.name().endsWith("xchg") && call.operand(1).asInteger().isPresent()) {
        tracer.add(call.operand(0), Usage.of(CLAIMED));
      }
    }
  }

  private void addAccess(Instruction access, Trait... traits) {
    long size = module.dataLayout().storeSizeOf(access.accessType());
    tracer.add(access.address(), Usage.of(granule(access.alignment(), size), traits));
  }

  private void addIfCopyOrFill(Call call) {
    if (call.callee() instanceof IrFunction callee && callee.name().startsWith("llvm.mem")) {
      long size = call.operand(2).asInteger().orElse(1);
      for (int i = 0; i < 2 && call.operand(i).type().isPointer(); i++) {
        long alignment = Math.max(call.parameterAttributes(i).number("align"), 1);
        tracer.add(call.operand(i), Usage.of(granule(alignment, size), i == 0 ? WRITTEN : READ));
      }
    }
  }

  private void escape(Value value) {
    if (value.type().isPointer()) {
      tracer.add(value, Usage.of(ESCAPES));
    }
  }

  private boolean endsLoop(Instruction branch) {
    return cycles.computeIfAbsent(branch.function(), LoopFinder::cycles).stream()
        .anyMatch(cycle -> cycle.exitsFrom(branch.block()));
  }

  private static int granule(long alignment, long size) {
    return (int) Long.lowestOneBit(alignment | size | Usage.LARGEST_GRANULE);
  }
}
