package org.cljptx.internal.cpu;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cpu.lower.Layout.State;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Fault.Frame;
import org.cljptx.runtime.Fault.Place;

/** Puts into words the faults after which a work-group cannot go on. */
public final class Faults {
  private Faults() {}

  static String access(Incident incident, boolean write) {
    long offset = incident.operand(0);
    long size = incident.operand(1);
    String access = (write ? "write" : "read") + " of " + bytes(size);
    MemoryObject object = incident.launch().plan().object(incident.subject());
    if (object == null) {
      long address = VirtualAddress.of(incident.subject()) + offset;
      return VirtualAddress.objectId(address) == 0 && Math.abs(address) < Integer.MAX_VALUE
          ? access + " through a null pointer"
          : access + " through a pointer to no object of this launch";
    }
    String problem;
    if (offset < 0 || size < 0 || offset > object.size() - size) {
      problem = "out-of-bounds";
    } else {
      problem = write && object.space() == Space.CONSTANT ? "forbidden" : "misaligned";
    }
    return "%s %s at offset %s of %s (%s)"
        .formatted(problem, access, offset, object.description(), bytes(object.size()));
  }

  static Fault deadlock(Worker worker, Scheduler.Deadlock deadlock) {
    Launch launch = worker.launch();
    WorkItems items = worker.items();
    int absent = deadlock.absent();
    String what =
        items.state(deadlock.waiting()) == State.AT_BARRIER
            ? "barrier not reached by all work-items of the group"
            : "sub-group function not reached by all work-items of the sub-group";
    List<Frame> elsewhere = launch.place("", items.site(absent)).calls();
    String instead =
        items.state(absent) == State.RETURNED
            ? "has returned"
            : "waits at another one" + (elsewhere.isEmpty() ? "" : " (" + elsewhere.get(0) + ")");
    Grid grid = launch.grid();
    Extent absentId =
        grid.globalId(grid.groups().position(worker.group()), grid.localSize().position(absent));
    Place place =
        launch.place("", items.site(deadlock.waiting()), worker.group(), deadlock.waiting());
    return new Fault(
        Fault.Kind.DIVERGENCE,
        what + ": work-item " + absentId.format(grid.dimensions()) + " " + instead,
        launch.kernelName(),
        List.of(place),
        Optional.empty());
  }

  static Fault undefinedBehaviour(Worker worker) {
    Grid grid = worker.launch().grid();
    return new Fault(
        Fault.Kind.INVALID_OPERATION,
        "undefined behaviour, such as a signed overflow, in work-group "
            + grid.groups().position(worker.group()).format(grid.dimensions()),
        worker.launch().kernelName(),
        List.of(),
        Optional.empty());
  }

  /** Such as {@code 4 bytes}. */
  public static String bytes(long count) {
    return Long.toUnsignedString(count) + (count == 1 ? " byte" : " bytes");
  }
}
