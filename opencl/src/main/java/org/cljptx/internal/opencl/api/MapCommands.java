package org.cljptx.internal.opencl.api;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.opencl.platform.Box;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClImage;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.MemoryFlags;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Mapping;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.queue.Task;

/** The commands that map and unmap. As on a GPU, they copy between the device and the host. */
record MapCommands(ClPlatform platform) {
  private static final long WRITES = Cl.MAP_WRITE | Cl.MAP_WRITE_INVALIDATE_REGION;

  long clEnqueueMapBuffer(
      ClQueue queue,
      ClBuffer buffer,
      boolean blocking,
      long flags,
      long offset,
      long size,
      Events events) {
    Status.INVALID_VALUE.unless(size != 0, "the size is 0");
    Region region = buffer.region(offset, size);
    var box = new Box(offset, Extent.linear(size), size, size);
    return map(queue, buffer, blocking, flags, region, box, events);
  }

  long clEnqueueMapImage(
      ClQueue queue,
      ClImage image,
      boolean blocking,
      long flags,
      Extent origin,
      Extent size,
      long rowPitch,
      long slicePitch,
      Events events) {
    Region region = image.region(origin, size);
    Status.INVALID_VALUE.unless(
        rowPitch != 0 && (slicePitch != 0 || image.slicePitch() == 0),
        "a pointer for a pitch is null");
    long address =
        map(queue, image, blocking, flags, region, image.mappedBox(origin, size), events);
    events.host().write(rowPitch, Values.ulong(image.rowPitch()));
    events.host().write(slicePitch, Values.ulong(image.slicePitch()));
    return address;
  }

  private long map(
      ClQueue queue,
      ClMemory object,
      boolean blocking,
      long flags,
      Region region,
      Box box,
      Events events) {
    requireAllowed(flags, object.flags());
    List<Lifetime> uses = Events.uses(queue, object);
    List<Task> after = events.after(queue);
    HostRows rows = box.behind(object.mappedAddress(events.host()));
    // NVIDIA's OpenCL takes no flags for both, and hosts rely on that.
    var mapping = new Mapping(region, box.size(), flags != Cl.MAP_READ);
    Task first = queue.submit(new Command.Map(mapping), uses, after, blocking);
    Task last = first;
    if (flags != Cl.MAP_WRITE_INVALIDATE_REGION) {
      var read = new Command.Read(region, platform.hostMemory(rows, box.size()), box.size(), true);
      last = queue.submit(read, uses, List.of(first), blocking);
    }
    int type = object instanceof ClImage ? Cl.COMMAND_MAP_IMAGE : Cl.COMMAND_MAP_BUFFER;
    events.conclude(queue, type, blocking, first, last);
    object.lend(new ClMemory.Loan(mapping, rows));
    return rows.address();
  }

  private static void requireAllowed(long flags, MemoryFlags object) {
    Status.INVALID_VALUE.unless(
        (flags & ~(Cl.MAP_READ | Cl.MAP_WRITE)) == 0 || flags == Cl.MAP_WRITE_INVALIDATE_REGION,
        "the flags are unknown, or contradict each other");
    if ((flags & Cl.MAP_READ) != 0) {
      object.requireHostReads();
    }
    if ((flags & WRITES) != 0) {
      object.requireHostWrites();
    }
  }

  void clEnqueueUnmapMemObject(ClQueue queue, ClMemory object, long pointer, Events events) {
    List<Lifetime> uses = Events.uses(queue, object);
    List<Task> after = events.after(queue);
    ClMemory.Loan loan = object.takeBack(pointer);
    Mapping mapping = loan.mapping();
    Task first = null;
    if (mapping.isForWriting()) {
      HostMemory source = platform.hostMemory(loan.rows(), mapping.size());
      var write = new Command.Write(source, mapping.region(), mapping.size(), true);
      first = queue.submit(write, uses, after, false);
      after = List.of(first);
    }
    Task last = queue.submit(new Command.Unmap(mapping), uses, after, false);
    events.conclude(
        queue, Cl.COMMAND_UNMAP_MEM_OBJECT, false, requireNonNullElse(first, last), last);
  }
}
