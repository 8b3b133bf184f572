package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Doubling;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Region;
import org.cljptx.runtime.Fault;

/** Runs the commands that move bytes, row by row, and keeps the shadows in step. */
final class Transfers {
  /** A ByteBuffer holds under 2 GiB, so a transfer goes through views of this size. */
  private static final int WINDOW_BYTES = 1 << 30;

  private Transfers() {}

  /** Does nothing for any other command. */
  static void run(Command command) {
    if (command instanceof Command.Write write) {
      write(write.source(), write.target(), write.size());
    } else if (command instanceof Command.Read read) {
      forEachWindow(read.source(), read.size(), read.target()::copyFrom);
    } else if (command instanceof Command.Copy copy) {
      copy(copy);
    } else if (command instanceof Command.Fill fill && fill.size().volume() > 0) {
      var pattern = new HostData(ByteBuffer.wrap(fill.pattern()));
      write(pattern, fill.target(), Extent.linear(pattern.size()));
      Doubling.spread(fill, Transfers::copy);
    }
  }

  /** Hosts often read more than kernels wrote, so only a buffer that is wholly unset counts. */
  static List<Fault> warnings(Command command) {
    if (command instanceof Command.Read read
        && !read.ofMapping()
        && ((CpuMemory) read.source().memory()).allocation().untouched().isAllUnset()) {
      String message =
          "the host reads a buffer of "
              + Faults.bytes(read.source().memory().size())
              + " that nothing has written";
      return List.of(
          new Fault(Fault.Kind.UNWRITTEN_BUFFER, message, "", List.of(), Optional.empty()));
    }
    return List.of();
  }

  private static void write(HostMemory source, Region target, Extent size) {
    forEachWindow(target, size, source::copyTo);
    CpuMemory memory = (CpuMemory) target.memory();
    Extent runs = target.runs(size);
    for (long row = 0; row < runs.y() * runs.z(); row++) {
      memory.allocation().shadow().set(memory.origin() + target.offsetOfRow(row, runs), runs.x());
    }
  }

  /** Gives each window with its offset in the host's memory. */
  private static void forEachWindow(
      Region region, Extent size, BiConsumer<Long, ByteBuffer> action) {
    Extent runs = region.runs(size);
    for (long row = 0; row < runs.y() * runs.z(); row++) {
      long address = ((CpuMemory) region.memory()).address(region.offsetOfRow(row, runs), runs.x());
      for (long done = 0; done < runs.x(); done += WINDOW_BYTES) {
        int bytes = (int) Math.min(runs.x() - done, WINDOW_BYTES);
        action.accept(row * runs.x() + done, RawPointer.view(address + done, bytes));
      }
    }
  }

  private static void copy(Command.Copy copy) {
    CpuMemory source = (CpuMemory) copy.source().memory();
    CpuMemory target = (CpuMemory) copy.target().memory();
    Extent runs =
        copy.source().isDense(copy.size()) ? copy.target().runs(copy.size()) : copy.size();
    for (long row = 0; row < runs.y() * runs.z(); row++) {
      long from = copy.source().offsetOfRow(row, runs);
      long to = copy.target().offsetOfRow(row, runs);
      Pointer.memmove(
          new RawPointer(target.address(to, runs.x())),
          new RawPointer(source.address(from, runs.x())),
          runs.x());
      BufferShadow shadow = target.allocation().shadow();
      shadow.copy(
          target.origin() + to, source.allocation().shadow(), source.origin() + from, runs.x());
    }
  }
}
