package org.cljptx.internal.opencl.api;

import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClKernel;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.WorkGroupSizes;
import org.cljptx.internal.runtime.queue.Task;
import org.jspecify.annotations.Nullable;

/** The commands that run kernels. */
final class LaunchCommands {
  private static final Extent NOTHING = new Extent(0, 0, 0);
  private static final Extent ONE = new Extent(1, 1, 1);

  @Nullable Runnable clEnqueueNDRangeKernel(
      ClQueue queue,
      ClKernel kernel,
      int dimensions,
      long offsets,
      long globalSize,
      long localSize,
      Events events) {
    Status.INVALID_WORK_DIMENSION.unless(
        dimensions >= 1 && dimensions <= Extent.DIMENSIONS, "a range has 1 to 3 dimensions");
    HostThread host = events.host();
    Extent global =
        globalSize == 0 ? NOTHING : Extent.padded(host.readWords(globalSize, dimensions), 1);
    Extent offset = offsets == 0 ? NOTHING : Extent.padded(host.readWords(offsets, dimensions), 0);
    Extent local = localSize == 0 ? null : Extent.padded(host.readWords(localSize, dimensions), 1);
    boolean isEmpty = global.x() == 0 || global.y() == 0 || global.z() == 0;
    Grid grid = isEmpty ? null : grid(kernel, dimensions, global, offset, local);
    return launch(queue, kernel, Cl.COMMAND_NDRANGE_KERNEL, grid, events);
  }

  @Nullable Runnable clEnqueueTask(ClQueue queue, ClKernel kernel, Events events) {
    return launch(queue, kernel, Cl.COMMAND_TASK, grid(kernel, 1, ONE, NOTHING, ONE), events);
  }

  private static Grid grid(
      ClKernel kernel, int dimensions, Extent global, Extent offset, @Nullable Extent given) {
    Status.INVALID_GLOBAL_WORK_SIZE.unless(
        global.x() > 0 && global.y() > 0 && global.z() > 0 && !global.volumeOverflows(),
        "the range has 2^63 or more work-items");
    for (int axis = 0; axis < dimensions; axis++) {
      Status.INVALID_GLOBAL_OFFSET.unless(
          Long.compareUnsigned(offset.get(axis), -1 - global.get(axis)) <= 0,
          "the offset and the global size add up to more than a size_t holds");
    }
    try {
      Extent local = given == null ? kernel.sizes().choose(global) : given;
      requireEachFits(local, kernel);
      kernel.sizes().requireAllowed(local);
      WorkGroupSizes.requireDivides(local, global, "the local size");
      return new Grid(dimensions, global.dividedBy(local), local, offset);
    } catch (IllegalArgumentException refused) {
      throw Status.INVALID_WORK_GROUP_SIZE.because(String.valueOf(refused.getMessage()));
    }
  }

  private static void requireEachFits(Extent local, ClKernel kernel) {
    ClDevice device = kernel.program().context().platform().device();
    for (int axis = 0; axis < Extent.DIMENSIONS; axis++) {
      long most = axis == 2 ? WorkGroupSizes.MAX_DEPTH : device.backend().info().maxWorkGroupSize();
      Status.INVALID_WORK_GROUP_SIZE.unless(local.get(axis) != 0, "a local size is 0");
      if (Long.compareUnsigned(local.get(axis), most) > 0) {
        throw Status.INVALID_WORK_ITEM_SIZE.because(
            "the local size is at most %s in dimension %s, not %s"
                .formatted(most, axis, Long.toUnsignedString(local.get(axis))));
      }
    }
  }

  /**
   * Takes no grid for an empty range, which only waits. Returns what is left to do, if anything.
   */
  private static @Nullable Runnable launch(
      ClQueue queue, ClKernel kernel, int type, @Nullable Grid grid, Events events) {
    queue.context().requireSame(kernel.program().context(), "kernel");
    queue.awaitRoom();
    ClKernel.Binding binding = kernel.bind();
    Command command =
        grid == null
            ? new Command.Marker()
            : new Command.Launch(kernel.entry().ready(), grid, binding.arguments());
    List<Task> after = events.after(queue);
    if (events.event() == 0) {
      return () -> queue.post(command, binding.uses(), after);
    }
    Task task = queue.submit(command, binding.uses(), after, false);
    events.conclude(queue, type, false, task, task);
    return null;
  }
}
