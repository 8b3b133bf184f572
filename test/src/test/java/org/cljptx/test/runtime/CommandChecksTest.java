package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.CpuProvider;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.Mapping;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.queue.CommandQueue;
import org.cljptx.internal.runtime.queue.CommandQueue.Trait;
import org.cljptx.internal.runtime.queue.Task;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What the CPU device finds across commands. Each test has queues and buffers of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CommandChecksTest {
  private static final String SOURCE =
      """
      kernel void put(global int *out, int first, int step) {
        if (step > 0) out[first + get_global_id(0) * step] = 1;
      }
      kernel void get(global int *in, global int *out, int first) {
        *out = in[first];
      }
      kernel void count(global int *sum) { atomic_inc(sum); }
      """;

  private final Device device = Device.cpu();
  private final Program program = Kernels.load(device, SOURCE);

  @AfterAll
  void close() {
    device.close();
  }

  @Test
  void unorderedKernelsNameBothLines() {
    Buffer data = device.allocate(8192);
    Event put = put(device.newQueue(), data, 1000, 1);
    Event get = get(device.newQueue(), data, 1002);
    String report =
        """
        test.cl:%s: data race between commands: %s at offset 4008 of global buffer '%s'
          in kernel '%s'
          test.cl:%s: conflicts with this %s in kernel '%s'
          hint: make one command wait for the other's event""";
    boolean putEndedFirst = put.faults().isEmpty();
    assertEquals(
        putEndedFirst
            ? report.formatted(5, "read", "in", "get", 2, "write", "put")
            : report.formatted(2, "write", "out", "put", 5, "read", "get"),
        assertThrows(DeviceException.class, (putEndedFirst ? get : put)::await).getMessage());
  }

  @Test
  void aWaitAfterBothWereQueuedOrdersNothing() {
    Buffer data = device.allocate(64);
    Queue first = device.newQueue();
    Queue second = device.newQueue();
    Event get = get(first, data, 3);
    Event write = second.write(data, 12, IntBuffer.allocate(1));
    assertEquals(1, get.faults().size() + write.faults().size());
  }

  @Test
  void eventsAndWaitsOfTheHostOrderCommands() {
    Buffer data = device.allocate(64);
    Queue first = device.newQueue();
    Queue second = device.newQueue();
    put(first, data, 0, 1);
    Event unrelated = get(first, device.allocate(4), 0);
    get(second, data, 0, get(device.newQueue(), device.allocate(4), 0, unrelated));
    second.finish();
    Event again = put(first, data, 0, 1);
    while (again.status() != Event.Status.COMPLETE) {
      Thread.onSpinWait();
    }
    assertEquals(List.of(), get(second, data, 0).faults());
  }

  @Test
  void unorderedCommandsMayShareABufferIfTheyShareNoWrittenByte() {
    Buffer data = device.allocate(256);
    Buffer sum = device.allocate(4);
    List<Event> events =
        List.of(
            put(device.newQueue(), data, 0, 2),
            put(device.newQueue(), data, 1, 2),
            get(device.newQueue(), data, 8),
            device.newQueue().read(data, 32, IntBuffer.allocate(1)),
            device.newQueue().fill(data, 36, 92, IntBuffer.allocate(1)),
            put(device.newQueue(), data.slice(128, 16), 0, 1),
            device.newQueue().launch(program.kernel("count").with(sum), Range.of(9)),
            device.newQueue().launch(program.kernel("count").with(sum), Range.of(9)));
    events.forEach(event -> assertEquals(List.of(), event.faults()));
  }

  @Test
  void aSliceRacesWithItsBufferAndHasBoundsOfItsOwn() {
    Buffer data = device.allocate(256);
    Event fill = device.newQueue().fill(data, 132, 4, IntBuffer.allocate(1));
    Event put = put(device.newQueue(), data.slice(128, 16), 0, 1);
    assertEquals(1, fill.faults().size() + put.faults().size());
    assertFault(
        "out-of-bounds read of 4 bytes at offset 16 of global buffer 'in' (16 bytes)",
        get(device.newQueue(), data.slice(0, 16), 4).faults());
    Queue queue = device.newQueue();
    assertThrows(IllegalArgumentException.class, () -> data.slice(4, 4));
    assertThrows(
        IllegalArgumentException.class, () -> queue.copy(data, 126, data.slice(128, 8), 0, 4));
  }

  @Test
  void onlyAKernelThatDoesWriteAReadOnlyBufferIsAtFault() {
    Buffer data = device.allocate(64).asReadOnly();
    Queue queue = device.newQueue();
    queue.write(data, 0, IntBuffer.allocate(16));
    assertEquals(List.of(), put(queue, data, 0, 0).faults());
    assertFault(
        "write at offset 8 of global buffer 'out', which is read-only for kernels",
        put(queue, data, 2, 1).faults());
  }

  @Test
  void theHostMayReadABufferOnceAnyPartIsWritten() {
    Buffer data = device.allocateUnwritten(256);
    Queue queue = device.newQueue();
    Event early = queue.read(data, 0, IntBuffer.allocate(1));
    early.await();
    assertFault("the host reads a buffer of 256 bytes that nothing has written", early.faults());
    put(queue, data.slice(128, 128), 0, 1);
    assertEquals(List.of(), get(queue, data, 33).faults());
    assertEquals(List.of(), queue.read(data, 0, IntBuffer.allocate(1)).faults());
    assertEquals(Fault.Kind.UNINITIALIZED_VALUE, get(queue, data, 1).faults().get(0).kind());
  }

  @Test
  void aLaunchThatIsCutShortCausesNoSecondFault() {
    Buffer data = device.allocateUnwritten(16);
    assertEquals(
        Fault.Kind.INVALID_ACCESS, put(device.newQueue(), data, -1, 1).faults().get(0).kind());
    assertEquals(List.of(), get(device.newQueue(), data, 2).faults());
  }

  @Test
  void thePlatformsMappingsUserEventsAndBarriersCount() {
    CompileOptions options = CompileOptions.builder().forCpu().build();
    CompiledProgram compiled = CljPtx.compile(Source.ofText("test.cl", SOURCE), options).program();
    List<Fault> faults = new CopyOnWriteArrayList<>();
    try (Backend backend = CpuProvider.find().open(CpuOptions.defaults());
        Backend.Code code = backend.load(compiled);
        Backend.Memory memory = backend.allocate(8);
        var queue = new CommandQueue(backend, Set.of(Trait.LENIENT, Trait.OUT_OF_ORDER))) {
      queue.onFaults(faults::addAll);
      Extent one = Extent.linear(1);
      Command count =
          new Command.Launch(
              code.entry(compiled.kernel("count").orElseThrow()),
              new Grid(1, one, one, new Extent(0, 0, 0)),
              List.of(new Argument.Pointer(memory)));
      Region third = Region.linear(memory, 2);
      Command fill = new Command.Fill(third, one, new byte[1]);
      Task user = Task.ofUser();
      Task held = queue.submit(count, List.of(), List.of(user));
      queue.submit(fill, List.of(), List.of()).whenEnded(user::complete);
      queue.submit(new Command.Barrier(), List.of(), List.of());
      queue.run(fill, List.of(), List.of());
      assertEquals(Task.Status.COMPLETE, held.status());

      var mapping = new Mapping(third, one, true);
      queue.run(new Command.Map(mapping), List.of(), List.of());
      queue.run(new Command.Fill(Region.linear(memory, 3), one, new byte[1]), List.of(), List.of());
      queue.run(
          new Command.Write(new HostData(ByteBuffer.allocate(1)), third, one, true),
          List.of(),
          List.of());
      assertEquals(List.of(), faults);
      assertNull(queue.run(count, List.of(), List.of()).outcome());
      assertFault("atomic write at offset 2 of global buffer 'sum', which is mapped", faults);
      queue.run(new Command.Unmap(mapping), List.of(), List.of());

      faults.clear();
      queue.submit(fill, List.of(), List.of());
      queue.submit(fill, List.of(), List.of());
    }
    assertFault(
        "data race between commands: fill at offset 2 of a buffer or image of 8 bytes", faults);
  }

  /** Four work-items write every {@code step}th element. */
  private Event put(Queue queue, Buffer out, int first, int step) {
    return queue.launch(program.kernel("put").with(out, first, step), Range.of(4));
  }

  private Event get(Queue queue, Buffer in, int first, Event... after) {
    return queue.launch(
        program.kernel("get").with(in, device.allocate(4), first), Range.of(1), after);
  }

  private static void assertFault(String message, List<Fault> faults) {
    assertEquals(List.of(message), faults.stream().map(Fault::message).toList());
  }
}
