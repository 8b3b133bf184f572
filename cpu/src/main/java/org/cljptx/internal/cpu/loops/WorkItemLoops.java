package org.cljptx.internal.cpu.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.cljptx.internal.cpu.loops.Slots.Slot;
import org.cljptx.internal.link.ir.RegionCopier;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Turns the function of a work-item into that of its group.
 *
 * <p>A region is all that can run from the kernel's start, or from a barrier, up to the next
 * barriers. Each becomes a loop over the work-items, after which the group goes on with the region
 * that they have all come to. A value that lives across a barrier is computed again if it follows
 * from the parameters, is kept once if it is uniform, and else has an array.
 */
final class WorkItemLoops {
  /** Regions overlap, so their copies can grow with the square of the barriers. */
  private static final int MOST_INSTRUCTIONS = 60_000;

  private static final int RETURNS = 0;

  private final IrFunction item;
  private final Place place;
  private final Metadata itemLoopHint;
  private final IrBuilder builder;
  private final Constants constants;
  private final IrTypes types;

  /** The work-item's entry block, which every region runs again. */
  private final BasicBlock prologue;

  /**
   * The first block of each region. Only the kernel's own, at index 0, has no barrier before it.
   */
  private final List<BasicBlock> starts = new ArrayList<>();

  private final List<BasicBlock> newStarts = new ArrayList<>();
  private final Map<Slot, Instruction> arrays = new HashMap<>();

  WorkItemLoops(IrFunction item, Metadata itemLoopHint) {
    this.item = item;
    this.itemLoopHint = itemLoopHint;
    place = Place.of(item);
    builder = item.context().newBuilder();
    constants = item.context().constants();
    types = item.context().types();
    starts.add(item.entry());
    prologue = cutBefore(requireNonNull(item.entry().first()));
  }

  /** Returns false, and leaves the function unusable, if it would grow too large. */
  boolean build() {
    cutAtBarriers();
    fillPrologue();
    List<Set<BasicBlock>> regions = starts.stream().map(this::region).toList();
    if (regions.stream().flatMap(Set::stream).mapToLong(b -> b.instructions().size()).sum()
        > MOST_INSTRUCTIONS) {
      return false;
    }
    var uniformity = new Uniformity(item);
    BasicBlock entry = item.appendBlock("");
    var frame = new Frame(entry);
    List<Slot> slots = Slots.demote(item, uniformity, frame);
    starts.forEach(start -> newStarts.add(item.appendBlock("")));
    Map<Instruction, Instruction> privates = new LinkedHashMap<>();
    for (Instruction variable : prologue.instructions()) {
      if (variable.opcode() == Opcode.ALLOCA) {
        privates.put(variable, storageFor(variable, frame));
      }
    }
    for (int i = 0; i < starts.size(); i++) {
      new RegionLoop(i, regions.get(i), slots, frame).build(privates);
    }
    builder.positionAtEnd(entry);
    builder.branch(newStarts.get(0));
    entry.moveBefore(prologue);
    return true;
  }

  /** Gives the new block, which holds what came before the instruction. */
  private BasicBlock cutBefore(Instruction instruction) {
    BasicBlock tail = instruction.block();
    BasicBlock head = tail.splitOffHead(instruction);
    builder.positionAtEnd(head);
    builder.branch(tail);
    return head;
  }

  private void cutAtBarriers() {
    for (Instruction instruction : item.instructions()) {
      if (instruction instanceof Call call && call.callee().name().equals(ItemFunction.BARRIER)) {
        BasicBlock head = cutBefore(call);
        starts.replaceAll(start -> start.equals(call.block()) ? head : start);
        starts.add(call.block());
        call.erase();
      }
    }
  }

  /** Indices are cheap to compute again, and only so does the vectoriser see their strides. */
  private void fillPrologue() {
    Instruction end = requireNonNull(prologue.terminator());
    for (boolean moved = true; moved; ) {
      moved = false;
      for (Instruction instruction : item.instructions()) {
        if (!instruction.block().equals(prologue) && belongsInPrologue(instruction)) {
          instruction.moveBefore(end);
          moved = true;
        }
      }
    }
  }

  private boolean belongsInPrologue(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ALLOCA -> true;
      case ADD,
          SUB,
          MUL,
          SHL,
          LSHR,
          ASHR,
          AND,
          OR,
          XOR,
          TRUNC,
          ZEXT,
          SEXT,
          ICMP,
          SELECT,
          GET_ELEMENT_PTR,
          ADDR_SPACE_CAST ->
          starts.size() > 1
              && instruction.operands().stream()
                  .allMatch(o -> !(o instanceof Instruction from) || from.block().equals(prologue));
      default -> false;
    };
  }

  private Set<BasicBlock> region(BasicBlock start) {
    Set<BasicBlock> blocks = new LinkedHashSet<>(List.of(prologue, start));
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      pending.remove().successors().stream()
          .filter(next -> !starts.contains(next) && blocks.add(next))
          .forEach(pending::add);
    }
    return blocks;
  }

  /** Without barriers, one work-item is over before the next begins, and they share a variable. */
  private Instruction storageFor(Instruction variable, Frame frame) {
    long size =
        item.module().dataLayout().sizeOf(variable.allocatedType())
            * variable.operand(0).asInteger().orElseThrow();
    IrType bytes = types.array(types.i8(), DataLayout.alignUp(size, variable.alignment()));
    Instruction storage =
        starts.size() > 1 ? frame.copies(bytes, variable.alignment()) : frame.variable(bytes);
    storage.setAlignment(variable.alignment());
    return storage;
  }

  /** The loop over the work-items for one region. */
  private final class RegionLoop {
    private final int number;
    private final BasicBlock start;
    private final Set<BasicBlock> blocks;
    private final Frame frame;
    private final List<Slot> incoming;
    private final List<Slot> written;

    /** The regions that may follow. */
    private final Set<Integer> exits = new TreeSet<>();

    RegionLoop(int number, Set<BasicBlock> blocks, List<Slot> slots, Frame frame) {
      this.number = number;
      this.blocks = blocks;
      this.frame = frame;
      start = starts.get(number);
      incoming = slots.stream().filter(slot -> slot.liveIn().contains(start)).toList();
      written = slots.stream().filter(slot -> blocks.contains(slot.definition())).toList();
    }

    void build(Map<Instruction, Instruction> privates) {
      builder.positionAtEnd(newStarts.get(number));
      // Every work-item must start from the old values, and none may see those of another.
      Map<Slot, Value> shared = new LinkedHashMap<>();
      written.stream()
          .filter(Slot::isUniform)
          .forEach(slot -> shared.put(slot, constants.poison(slot.type())));
      incoming.stream()
          .filter(Slot::isUniform)
          .forEach(slot -> shared.put(slot, read(slot.variable())));
      Instruction inAll = variable(constants.i32(-1));
      Instruction inAny = variable(constants.i32(0));

      CountedLoop z = openLoop(2);
      CountedLoop y = openLoop(1);
      CountedLoop x = openLoop(0);
      shared.forEach((slot, value) -> builder.store(value, slot.variable(), 1));
      Value exit = copyBody(List.of(x.index(), y.index(), z.index()), privates);
      builder.store(builder.binary(Opcode.AND, read(inAll), exit), inAll, 1);
      builder.store(builder.binary(Opcode.OR, read(inAny), exit), inAny, 1);
      x.close(builder)
          .setMetadata(
              "llvm.loop", item.context().metadata().selfReferential(itemLoopHint.operands()));
      y.close(builder);
      z.close(builder);
      goOn(read(inAll), read(inAny));
    }

    private CountedLoop openLoop(int dimension) {
      return CountedLoop.open(constants.i32(0), place.localSize().get(dimension), builder);
    }

    /** Runs one work-item, and gives the number of the region that it has come to. */
    private Value copyBody(List<Value> id, Map<Instruction, Instruction> privates) {
      Value index = place.linearId(id, builder);
      Map<Value, Value> replaced = new HashMap<>();
      for (int dimension = 0; dimension < id.size(); dimension++) {
        replaced.put(place.localId().get(dimension), id.get(dimension));
      }
      privates.forEach(
          (variable, storage) ->
              replaced.put(variable, starts.size() > 1 ? element(storage, index) : storage));
      incoming.stream().filter(slot -> !slot.isUniform()).forEach(slot -> restore(slot, index));
      BasicBlock head = builder.block();
      var copies = new RegionCopier(blocks, replaced, builder);
      builder.positionAtEnd(head);
      builder.branch(copies.copyOf(prologue));
      requireNonNull(copies.copyOf(prologue).terminator()).setSuccessor(0, copies.copyOf(start));

      BasicBlock latch = item.appendBlock("");
      builder.positionAtEnd(latch);
      Phi exit = builder.phi(types.i32());
      for (BasicBlock block : blocks.stream().skip(1).toList()) {
        Instruction end = requireNonNull(copies.copyOf(block).terminator());
        int next = block.successors().size() == 1 ? starts.indexOf(block.successors().get(0)) : -1;
        if (end.opcode() == Opcode.RET || next > 0) {
          builder.positionBefore(end);
          if (next > 0) {
            saveFor(starts.get(next), index);
          }
          exits.add(Math.max(next, RETURNS));
          exit.addIncoming(constants.i32(Math.max(next, RETURNS)), end.block());
          builder.branch(latch);
          end.erase();
        }
      }
      builder.positionAtEnd(latch);
      return exit;
    }

    private void restore(Slot slot, Value index) {
      Instruction array = arrayFor(slot);
      Value kept = builder.load(array.allocatedType().element(), element(array, index), 1);
      Value value = slot.type().isInteger(1) ? builder.cast(Opcode.TRUNC, kept, slot.type()) : kept;
      builder.store(value, slot.variable(), 1);
    }

    private void saveFor(BasicBlock nextStart, Value index) {
      for (Slot slot : written) {
        if (!slot.isUniform() && slot.liveIn().contains(nextStart)) {
          Value value = read(slot.variable());
          Value kept =
              slot.type().isInteger(1) ? builder.cast(Opcode.ZEXT, value, types.i8()) : value;
          builder.store(kept, element(arrayFor(slot), index), 1);
        }
      }
    }

    /** The vectoriser refuses an array of bits, whose elements have padding. */
    private Instruction arrayFor(Slot slot) {
      return arrays.computeIfAbsent(
          slot, key -> frame.copies(slot.type().isInteger(1) ? types.i8() : slot.type(), 1));
    }

    private Value element(Instruction array, Value index) {
      return builder.elementAddress(array.allocatedType().element(), array, List.of(index), true);
    }

    /** The work-items took the same exit if its bits are the same in all as in any. */
    private void goOn(Value inAll, Value inAny) {
      Value agree =
          exits.size() == 1 ? constants.bool(true) : builder.compare(IntPredicate.EQ, inAll, inAny);
      Value exit = exits.size() == 1 ? constants.i32(exits.iterator().next()) : inAny;
      Instruction choice =
          builder.switchOn(
              builder.select(agree, exit, constants.i32(-1)), returning(LoopKernel.DIVERGED));
      for (int next : exits) {
        choice.addCase(
            constants.i32(next),
            next == RETURNS ? returning(LoopKernel.FINISHED) : newStarts.get(next));
      }
    }

    private BasicBlock returning(long outcome) {
      BasicBlock here = builder.block();
      BasicBlock block = item.appendBlock("");
      builder.positionAtEnd(block);
      builder.returnValue(constants.i64(outcome));
      builder.positionAtEnd(here);
      return block;
    }

    private Instruction variable(Value initial) {
      Instruction variable = frame.variable(initial.type());
      builder.store(initial, variable, 1);
      return variable;
    }

    private Value read(Instruction variable) {
      return builder.load(variable.allocatedType(), variable, 1);
    }
  }
}
