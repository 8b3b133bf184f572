package org.cljptx.internal.cpu;

import org.cljptx.internal.cpu.WorkItems.State;
import org.cljptx.internal.cpu.lower.Annotations;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.DeviceException;

/** Puts the faults of one work-group into words. */
record Faults(CpuKernel kernel, Grid grid, LaunchPlan plan, WorkItems items, Extent group) {
  DeviceException access(Request request) {
    boolean write = request.kind() == Request.Kind.BAD_WRITE;
    long size = request.size();
    long offset = request.offset();
    String access = (write ? "write" : "read") + " of " + bytes(size);
    MemoryObject object = plan.object(request.subject());
    if (object == null) {
      long address = VirtualAddress.of(request.subject()) + offset;
      return at(
          request,
          VirtualAddress.objectId(address) == 0 && Math.abs(address) < Integer.MAX_VALUE
              ? access + " through a null pointer"
              : access + " through a pointer to no object of this launch");
    }
    String problem;
    if (offset < 0 || size < 0 || offset > object.size() - size) {
      problem = "out-of-bounds";
    } else {
      problem = write && object.space() == Space.CONSTANT ? "forbidden" : "misaligned";
    }
    return at(
        request,
        "%s %s at offset %s of %s (%s)"
            .formatted(problem, access, offset, object.description(), bytes(object.size())));
  }

  DeviceException deadlock(Scheduler.Deadlock deadlock) {
    int absent = deadlock.absent();
    String what =
        items.state(deadlock.waiting()) == State.AT_BARRIER
            ? "barrier not reached by all work-items of the group"
            : "sub-group function not reached by all work-items of the sub-group";
    String elsewhere = annotations().site(items.site(absent));
    String instead =
        items.state(absent) == State.RETURNED
            ? "has returned"
            : "waits at another one" + (elsewhere.isEmpty() ? "" : " (" + elsewhere + ")");
    return located(
        items.site(deadlock.waiting()),
        what + ": work-item " + globalId(absent) + " " + instead + where(deadlock.waiting()));
  }

  DeviceException undefinedBehaviour() {
    return new DeviceException(
        "undefined behaviour, such as a signed overflow, in work-group %s of"
                .formatted(group.format(grid.dimensions()))
            + " kernel '"
            + kernel.description().name()
            + "'");
  }

  /** A fault of the work-item that made a request. */
  DeviceException at(Request request, String what) {
    int item = items.indexOf(request.workItem());
    int site = request.site() == Annotations.CALLER ? items.site(item) : request.site();
    return located(site, what + where(item));
  }

  private String where(int item) {
    int dimensions = grid.dimensions();
    return "\n  in kernel '%s', work-item %s (group %s, local id %s)"
        .formatted(
            kernel.description().name(),
            globalId(item),
            group.format(dimensions),
            grid.localSize().position(item).format(dimensions));
  }

  private String globalId(int item) {
    return grid.globalId(group, grid.localSize().position(item)).format(grid.dimensions());
  }

  private DeviceException located(int site, String message) {
    String place = annotations().site(site);
    return new DeviceException(place.isEmpty() ? message : place + ": " + message);
  }

  private Annotations annotations() {
    return kernel.code().annotations();
  }

  private static String bytes(long count) {
    return Long.toUnsignedString(count) + (count == 1 ? " byte" : " bytes");
  }
}
