package org.cljptx.internal.cpu;

import static org.cljptx.internal.cpu.lower.Layout.Worker.DIMENSIONS;
import static org.cljptx.internal.cpu.lower.Layout.Worker.ENTRY;
import static org.cljptx.internal.cpu.lower.Layout.Worker.GROUPS;
import static org.cljptx.internal.cpu.lower.Layout.Worker.GROUP_ID;
import static org.cljptx.internal.cpu.lower.Layout.Worker.ITEMS;
import static org.cljptx.internal.cpu.lower.Layout.Worker.ITEM_COUNT;
import static org.cljptx.internal.cpu.lower.Layout.Worker.JUMP_BUFFER;
import static org.cljptx.internal.cpu.lower.Layout.Worker.LOCAL_SIZE;
import static org.cljptx.internal.cpu.lower.Layout.Worker.OBJECTS;
import static org.cljptx.internal.cpu.lower.Layout.Worker.OBJECT_COUNT;
import static org.cljptx.internal.cpu.lower.Layout.Worker.OFFSET;
import static org.cljptx.internal.cpu.lower.Layout.Worker.REPORTED;
import static org.cljptx.internal.cpu.lower.Layout.Worker.STOP;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.lower.Annotations;
import org.cljptx.internal.cpu.lower.Layout;
import org.cljptx.internal.cpu.lower.Layout.Request;
import org.cljptx.internal.cpu.lower.Layout.Service;
import org.cljptx.internal.cpu.printf.Printf;
import org.cljptx.internal.llvm.NativeCalls;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Fault;
import org.jspecify.annotations.Nullable;

/** Runs work-groups of one launch, one after another, on the thread that made it. */
public final class Worker {
  /** Above any platform's {@code sizeof(jmp_buf)}. */
  private static final int JUMP_BUFFER_BYTES = 1024;

  private static final List<Service> SERVICES = List.of(Service.values());

  /** How a group has ended. */
  enum Outcome {
    FINISHED,
    FAULTED,
    INTERRUPTED
  }

  private final Launch launch;
  private final CpuKernel kernel;
  private final Arena arena;
  private final PrintStream output;
  private final NativeRecords<Layout.Worker> record;
  private final WorkItems items;
  private final ObjectTable objects;
  private final List<Checker.OfWorker> checks;
  private final Scheduler scheduler;
  private final NativeCalls calls = new NativeCalls(this::serve);

  /** Views are dear to make, and requests come from only a few places on the stack. */
  private final Map<Long, NativeRecords<Request>> requests = new HashMap<>();

  private volatile long group;
  private Outcome outcome = Outcome.FINISHED;
  private volatile @Nullable String stopReason;
  private @Nullable RuntimeException failure;

  Worker(Launch launch, List<Checker.OfLaunch> launchChecks, Arena arena, PrintStream output) {
    this.launch = launch;
    this.kernel = launch.kernel();
    this.arena = arena;
    this.output = output;
    Grid grid = launch.grid();
    record = NativeRecords.allocate(Layout.Worker.class, 1, arena, "a worker");
    items = new WorkItems(grid.localSize(), record.address(), arena);
    objects = new ObjectTable(launch.plan(), kernel.liveItems(grid), arena);
    record.set(0, LOCAL_SIZE, grid.localSize());
    record.set(0, GROUPS, grid.groups());
    record.set(0, OFFSET, grid.offset());
    set(DIMENSIONS, grid.dimensions());
    set(OBJECTS, objects.address());
    set(OBJECT_COUNT, objects.count());
    set(ITEMS, items.address());
    set(ITEM_COUNT, items.count());
    set(ENTRY, kernel.address());
    set(JUMP_BUFFER, arena.allocate(JUMP_BUFFER_BYTES, "a worker"));
    set(REPORTED, arena.allocate(Layout.REPORTED_SLOTS * Long.BYTES, "a worker"));
    checks = launchChecks.stream().map(check -> check.attach(this)).toList();
    scheduler = new Scheduler(items, checks);
  }

  public Launch launch() {
    return launch;
  }

  /** Memory that lives as long as this worker. */
  public Arena arena() {
    return arena;
  }

  public WorkItems items() {
    return items;
  }

  public ObjectTable objects() {
    return objects;
  }

  /** The linear id of the running group. */
  public long group() {
    return group;
  }

  public void set(Layout.Worker field, long value) {
    record.set(0, field, value);
  }

  /** What a check has attached to this worker. */
  public <T extends Checker.OfWorker> T check(Class<T> type) {
    for (Checker.OfWorker check : checks) {
      if (type.isInstance(check)) {
        return type.cast(check);
      }
    }
    throw new IllegalArgumentException(type + " is not attached");
  }

  /** Runs the group with the given linear id. */
  Outcome run(long groupIndex) {
    group = groupIndex;
    record.set(0, GROUP_ID, launch.grid().groups().position(group));
    checks.forEach(Checker.OfWorker::startGroup);
    sweep(kernel.code().startGroup());
    while (outcome == Outcome.FINISHED && kernel.lowered().waits()) {
      Scheduler.Step step = scheduler.next();
      if (step instanceof Scheduler.Deadlock deadlock) {
        stop(Faults.deadlock(this, deadlock));
      } else if (step instanceof Scheduler.Resume) {
        sweep(kernel.code().resumeGroup());
      } else {
        break;
      }
    }
    return outcome;
  }

  /**
   * Makes the running group end at its next loop. Any thread may call this while the worker's arena
   * is open.
   *
   * @param reason what to report; null for nothing
   */
  void interrupt(@Nullable String reason) {
    stopReason = reason;
    set(STOP, 1);
  }

  /** Reports a fault after which the group cannot go on. */
  void stop(Fault fault) {
    launch.report(fault, group);
    outcome = Outcome.FAULTED;
  }

  private void sweep(long function) {
    calls.call(function, record.address());
    if (failure != null) {
      throw failure;
    }
  }

  /** Called from native code, which no exception may cross. */
  private void serve(long requestAddress) {
    NativeRecords<Request> request =
        requests.computeIfAbsent(requestAddress, at -> NativeRecords.at(Request.class, at));
    Incident incident = new Incident(this, request);
    try {
      switch (SERVICES.get((int) request.get(0, Request.SERVICE))) {
        case BAD_READ -> incident.stop(Fault.Kind.INVALID_ACCESS, Faults.access(incident, false));
        case BAD_WRITE -> incident.stop(Fault.Kind.INVALID_ACCESS, Faults.access(incident, true));
        case DIVERTED_READ ->
            incident.report(Fault.Kind.INVALID_ACCESS, Faults.access(incident, false));
        case DIVERTED_WRITE ->
            incident.report(Fault.Kind.INVALID_ACCESS, Faults.access(incident, true));
        case HANDLE -> annotations().handler(incident.subject()).handle(incident);
        case UNDEFINED_BEHAVIOUR -> stop(Faults.undefinedBehaviour(this));
        case STOP -> heedInterruption(incident);
        case PRINT -> print(incident);
        case ALLOCATE_FRAMES -> allocateFrames(NativeBlock.aligned(incident.operand(0)));
      }
    } catch (RuntimeException e) {
      failure = e;
    } catch (Error e) {
      failure = new IllegalStateException(e);
    }
    if (outcome != Outcome.FINISHED || failure != null) {
      request.set(0, Request.REPLY, record.get(0, JUMP_BUFFER));
    }
  }

  private void heedInterruption(Incident incident) {
    String reason = stopReason;
    if (reason != null) {
      launch.report(Stops.describe(incident, reason), group);
    }
    outcome = Outcome.INTERRUPTED;
  }

  private void print(Incident incident) {
    PrintArguments arguments =
        new PrintArguments(
            annotations().printCall(incident.subject()),
            incident.operand(0),
            pointer -> objects.string(pointer, incident.item()));
    try {
      byte[] text = Printf.format(arguments);
      output.write(text, 0, text.length);
      if (output.checkError()) {
        throw new DeviceException("cannot write the kernel's output");
      }
    } catch (Printf.BadCall e) {
      incident.stop(Fault.Kind.INVALID_OPERATION, "printf: " + e.getMessage());
    }
  }

  private void allocateFrames(long frameBytes) {
    long frames = arena.allocate(frameBytes * items.count(), "waiting work-items");
    for (int item = 0; item < items.count(); item++) {
      items.set(item, Layout.Item.FRAME, frames + item * frameBytes);
    }
  }

  private Annotations annotations() {
    return kernel.code().annotations();
  }
}
