package org.cljptx.internal.cpu.check.race;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cpu.Incident;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.Worker;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault;

/**
 * Checks that all work-items of a group start the same asynchronous copies between two barriers.
 * Each moves only its share, so one that differs leaves holes.
 */
public final class CopyArguments implements Checker {
  /** Odd, so that a change in any one argument changes the digest of all. */
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  /** A copy, as the first work-item to reach it started it. */
  private record Copy(long digest, long site, int item) {}

  private boolean hasCopies;

  @Override
  public void instruction(Instruction instruction, Lowering lowering) {
    if (BuiltIn.at(instruction).filter(call -> call.family() == BuiltIn.Family.COPY).isEmpty()
        || instruction.function().subprogram() == null) {
      return;
    }
    hasCopies = true;
    List<Value> arguments = ((Call) instruction).arguments();
    IrBuilder builder = lowering.builder();
    IrType word = instruction.context().types().i64();
    SupportCalls support = lowering.support();
    Value digest = support.number(0);
    // The last argument is the event.
    for (Value argument : arguments.subList(0, arguments.size() - 1)) {
      Value bits =
          argument.type().isPointer()
              ? builder.cast(Opcode.PTR_TO_INT, argument, word)
              : builder.resizeInteger(argument, word, false);
      digest =
          builder.binary(
              Opcode.ADD, builder.binary(Opcode.MUL, digest, support.number(MIXER)), bits);
    }
    support.tell(
        instruction, incident -> incident.worker().check(Group.class).start(incident), digest);
  }

  @Override
  public OfLaunch start(Launch launch) {
    return hasCopies ? Group::new : Checker.super.start(launch);
  }

  /** The copies of the running group since its last barrier. */
  private static final class Group implements OfWorker {
    private final Worker worker;
    private final List<Copy> copies = new ArrayList<>();
    private final int[] started;

    Group(Worker worker) {
      this.worker = worker;
      this.started = new int[worker.items().count()];
    }

    void start(Incident incident) {
      long digest = incident.operand(0);
      int index = started[incident.item()]++;
      if (index == copies.size()) {
        copies.add(new Copy(digest, incident.site(), incident.item()));
      } else if (copies.get(index).digest != digest) {
        report(
            "the arguments of an asynchronous copy differ among the work-items of the group",
            List.of(incident.place(), place("differs from this copy", copies.get(index))));
      }
    }

    @Override
    public void startGroup() {
      forget();
    }

    @Override
    public void passBarrier() {
      if (copies.isEmpty()) {
        return;
      }
      int fewest = Arrays.stream(started).min().orElseThrow();
      if (fewest < copies.size()) {
        report(
            "asynchronous copy not reached by all work-items of the group",
            List.of(place("", copies.get(fewest))));
      }
      forget();
    }

    private void forget() {
      copies.clear();
      Arrays.fill(started, 0);
    }

    private Fault.Place place(String role, Copy copy) {
      return worker.launch().place(role, copy.site, worker.group(), copy.item);
    }

    private void report(String message, List<Fault.Place> places) {
      Launch launch = worker.launch();
      String hint = "the group makes one copy together; every work-item must call it alike";
      launch.report(
          new Fault(Fault.Kind.DIVERGENCE, message, launch.kernelName(), places, Optional.of(hint)),
          worker.group());
    }
  }
}
