package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.platform.Box;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Region;

/** Checks and makes the commands that move bytes, for buffers and images alike. */
final class Transfers {
  private Transfers() {}

  /** Reads a region of an object into a box behind a pointer. */
  static Command read(ClMemory object, Region source, Box box, long pointer) {
    object.flags().requireHostReads();
    return new Command.Read(source, hostMemory(object, box, pointer), box.size());
  }

  static Command write(ClMemory object, Region target, Box box, long pointer) {
    object.flags().requireHostWrites();
    return new Command.Write(hostMemory(object, box, pointer), target, box.size());
  }

  static Command copy(Region source, Region target, Extent size) {
    Status.MEM_COPY_OVERLAP.unless(
        !Box.overlap(source, target, size), "the source and the target overlap");
    return new Command.Copy(source, target, size);
  }

  private static HostMemory hostMemory(ClMemory object, Box box, long pointer) {
    Status.INVALID_VALUE.unless(pointer != 0, "the host pointer is null");
    return object.context().platform().hostMemory(box.behind(pointer), box.size());
  }
}
