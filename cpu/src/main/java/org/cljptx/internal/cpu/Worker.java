package org.cljptx.internal.cpu;

import java.io.PrintStream;
import java.nio.LongBuffer;
import org.cljptx.internal.cpu.lower.Annotations;
import org.cljptx.internal.cpu.printf.Printf;
import org.cljptx.internal.llvm.NativeCalls;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/** Runs work-groups of one launch, one after another, on the thread that made it. */
final class Worker {
  // The fields of %Worker in support.ll.
  private static final int DIMENSIONS = 0;
  private static final int LOCAL_SIZE = 1;
  private static final int GROUPS = 4;
  private static final int OFFSET = 7;
  private static final int GROUP_ID = 10;
  private static final int OBJECTS = 13;
  private static final int OBJECT_COUNT = 14;
  private static final int ITEMS = 15;
  private static final int ITEM_COUNT = 16;
  private static final int ENTRY = 17;
  private static final int JUMP_BUFFER = 18;
  private static final int WORDS = 19;

  /** Above any platform's {@code sizeof(jmp_buf)}. */
  private static final int JUMP_BUFFER_BYTES = 1024;

  private final CpuKernel kernel;
  private final Grid grid;
  private final LaunchPlan plan;
  private final Arena arena;
  private final PrintStream output;
  private final long address;
  private final LongBuffer words;
  private final WorkItems items;
  private final ObjectTable objects;
  private final Scheduler scheduler;
  private final NativeCalls calls = new NativeCalls(this::serve);
  private Extent group = new Extent(0, 0, 0);
  private @Nullable RuntimeException fault;

  Worker(CpuKernel kernel, Grid grid, LaunchPlan plan, Arena arena, PrintStream output) {
    this.kernel = kernel;
    this.grid = grid;
    this.plan = plan;
    this.arena = arena;
    this.output = output;
    address = arena.allocate(WORDS * Long.BYTES, "a worker");
    words = RawPointer.view(address, WORDS * Long.BYTES).asLongBuffer();
    items = new WorkItems(grid.localSize(), address, arena);
    objects = new ObjectTable(plan, kernel.liveItems(grid), arena);
    scheduler = new Scheduler(items);
    words.put(DIMENSIONS, grid.dimensions());
    put(LOCAL_SIZE, grid.localSize());
    put(GROUPS, grid.groups());
    put(OFFSET, grid.offset());
    words.put(OBJECTS, objects.address());
    words.put(OBJECT_COUNT, objects.count());
    words.put(ITEMS, items.address());
    words.put(ITEM_COUNT, items.count());
    words.put(ENTRY, kernel.address());
    words.put(JUMP_BUFFER, arena.allocate(JUMP_BUFFER_BYTES, "a worker"));
  }

  /** Runs the group with the given linear id to its end, or throws its first fault. */
  void run(long groupIndex) {
    group = grid.groups().position(groupIndex);
    put(GROUP_ID, group);
    sweep(kernel.code().startGroup());
    if (!kernel.lowered().waits()) {
      return;
    }
    Scheduler.Step step = scheduler.next();
    while (step instanceof Scheduler.Resume) {
      sweep(kernel.code().resumeGroup());
      step = scheduler.next();
    }
    if (step instanceof Scheduler.Deadlock deadlock) {
      throw faults().deadlock(deadlock);
    }
  }

  private void sweep(long function) {
    calls.call(function, address);
    if (fault != null) {
      throw fault;
    }
  }

  /** Called from native code, which no exception may cross. */
  private void serve(long requestAddress) {
    Request request = new Request(requestAddress);
    try {
      switch (request.kind()) {
        case BAD_READ, BAD_WRITE -> fault = faults().access(request);
        case STOP -> fault = faults().at(request, annotations().stopReason(request.subject()));
        case UNDEFINED_BEHAVIOUR -> fault = faults().undefinedBehaviour();
        case PRINT -> print(request);
        case ALLOCATE_FRAMES -> allocateFrames(NativeBlock.aligned(request.size()));
      }
    } catch (RuntimeException e) {
      fault = e;
    } catch (Error e) {
      fault = new IllegalStateException(e);
    }
    if (fault != null) {
      request.abandonGroup(words.get(JUMP_BUFFER));
    }
  }

  private void print(Request request) {
    int item = items.indexOf(request.workItem());
    PrintArguments arguments =
        new PrintArguments(
            annotations().printCall(request.subject()),
            request.offset(),
            pointer -> objects.string(pointer, item));
    try {
      byte[] text = Printf.format(arguments);
      output.write(text, 0, text.length);
      if (output.checkError()) {
        fault = new DeviceException("cannot write the kernel's output");
      }
    } catch (Printf.BadCall e) {
      fault = faults().at(request, "printf: " + e.getMessage());
    }
  }

  private void allocateFrames(long frameBytes) {
    long frames = arena.allocate(frameBytes * items.count(), "waiting work-items");
    for (int item = 0; item < items.count(); item++) {
      items.setFrame(item, frames + item * frameBytes);
    }
  }

  private void put(int field, Extent extent) {
    words.put(field, extent.x()).put(field + 1, extent.y()).put(field + 2, extent.z());
  }

  private Annotations annotations() {
    return kernel.code().annotations();
  }

  private Faults faults() {
    return new Faults(kernel, grid, plan, items, group);
  }
}
