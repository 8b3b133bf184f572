package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.loops.LoopKernel;
import org.cljptx.internal.llvm.NativeCalls;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.CommandMonitor;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/** Spreads the work-groups of an {@link UncheckedKernel} over threads, in order, many at a time. */
final class UncheckedLaunch {
  /** Enough to even out groups of unequal cost. */
  private static final int BATCHES_PER_THREAD = 32;

  /** An interruption is heeded only between batches. */
  private static final int LARGEST_BATCH = 256;

  private final UncheckedKernel kernel;
  private final Grid grid;
  private final List<Argument> arguments;
  private final CommandMonitor monitor;
  private final AtomicLong nextGroup = new AtomicLong();
  private volatile long groupLimit;
  private @Nullable RuntimeException failure;

  UncheckedLaunch(
      UncheckedKernel kernel, Grid grid, List<Argument> arguments, CommandMonitor monitor) {
    this.kernel = kernel;
    this.grid = grid;
    this.arguments = arguments;
    this.monitor = monitor;
    groupLimit = grid.groups().volume();
  }

  void run(Executor threads, int cores) {
    long batch = Math.min(Math.max(groupLimit / cores / BATCHES_PER_THREAD, 1), LARGEST_BATCH);
    CompletableFuture.allOf(
            Stream.generate(() -> CompletableFuture.runAsync(() -> work(batch), threads))
                .limit(Math.min(cores, groupLimit))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    if (failure instanceof DeviceException faulty && !faulty.faults().isEmpty()) {
      monitor.addFaults(faulty.faults());
    } else if (failure != null) {
      throw failure;
    }
  }

  private void work(long batch) {
    try (Arena arena = new Arena()) {
      int bytes =
          (LoopKernel.ARGUMENTS + arguments.size() + kernel.localVariables().size()) * Long.BYTES;
      long address = arena.allocate(bytes, "a worker");
      LongBuffer words = RawPointer.view(address, bytes).asLongBuffer();
      describeLaunch(words, arena);
      var calls = new NativeCalls(request -> {});
      for (long first; (first = nextGroup.getAndAdd(batch)) < groupLimit; ) {
        if (monitor.interruption().isDone()) {
          endAt(first, Fault.Kind.STOPPED, "the launch was interrupted before group %s");
          return;
        }
        words.put(LoopKernel.GROUP, first);
        words.put(LoopKernel.GROUP_LIMIT, Math.min(first + batch, grid.groups().volume()));
        calls.call(kernel.address(), address);
        long group = words.get(LoopKernel.GROUP);
        long outcome = words.get(LoopKernel.OUTCOME);
        if (outcome == LoopKernel.DIVERGED) {
          endAt(
              group,
              Fault.Kind.DIVERGENCE,
              "not all work-items of group %s reach the same barrier");
        } else if (outcome == LoopKernel.UNDEFINED) {
          endAt(
              group,
              Fault.Kind.INVALID_OPERATION,
              "group %s did something whose behaviour is undefined");
        }
      }
    } catch (RuntimeException e) {
      endAt(0, e);
    }
  }

  private void describeLaunch(LongBuffer words, Arena arena) {
    words.put(LoopKernel.DIMENSIONS, grid.dimensions());
    for (int dimension = 0; dimension < Extent.DIMENSIONS; dimension++) {
      words.put(LoopKernel.LOCAL_SIZE + dimension, grid.localSize().get(dimension));
      words.put(LoopKernel.GROUPS + dimension, grid.groups().get(dimension));
      words.put(LoopKernel.OFFSET + dimension, grid.offset().get(dimension));
    }
    words.position(LoopKernel.ARGUMENTS);
    arguments.forEach(argument -> words.put(copy(bytes(argument, arena), arena)));
    kernel.localVariables().forEach(size -> words.put(copy(localMemory(size, arena), arena)));
  }

  private static ByteBuffer bytes(Argument argument, Arena arena) {
    if (argument instanceof Argument.Value value) {
      return value.bytes().duplicate();
    } else if (argument instanceof Argument.Local local) {
      return localMemory(local.bytes(), arena);
    } else if (argument instanceof Argument.Pointer pointer) {
      return word(((CpuMemory) pointer.memory()).address());
    } else if (argument instanceof Argument.Pixels image) {
      return ImageAbi.descriptor(image, ((CpuMemory) image.memory()).address());
    }
    return word(0);
  }

  private static ByteBuffer localMemory(long bytes, Arena arena) {
    return word(arena.allocate(bytes, "local memory"));
  }

  private static ByteBuffer word(long value) {
    return ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(0, value);
  }

  private static long copy(ByteBuffer bytes, Arena arena) {
    long address = arena.allocate(bytes.remaining(), "kernel arguments");
    RawPointer.view(address, bytes.remaining()).put(bytes);
    return address;
  }

  /** The message has a place for the group's id. */
  private void endAt(long group, Fault.Kind kind, String message) {
    String text = message.formatted(grid.groups().position(group).format(grid.dimensions()));
    Optional<String> hint = Optional.of("run it with checks to see where");
    endAt(
        group, new DeviceException(List.of(new Fault(kind, text, kernel.name(), List.of(), hint))));
  }

  private synchronized void endAt(long group, RuntimeException cause) {
    if (group < groupLimit) {
      groupLimit = group;
      failure = cause;
    }
  }
}
