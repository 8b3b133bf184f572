package org.cljptx.internal.opencl.api;

import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClEvent;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Properties;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Command;

/** The calls about queues, and the commands that only order others. */
record QueueCalls(ClPlatform platform) {
  private static final long ON_DEVICE = Cl.QUEUE_ON_DEVICE | Cl.QUEUE_ON_DEVICE_DEFAULT;

  ClQueue clCreateCommandQueue(ClContext context, ClDevice device, long flags) {
    Status.INVALID_VALUE.unless((flags & ~ClQueue.SUPPORTED) == 0, "the properties are unknown");
    return new ClQueue(context, device, flags, Properties.NONE);
  }

  ClQueue clCreateCommandQueueWithProperties(
      HostThread host, ClContext context, ClDevice device, long address) {
    Properties properties =
        Properties.read(host, address, Status.INVALID_VALUE, Cl.QUEUE_PROPERTIES, Cl.QUEUE_SIZE);
    long flags = properties.get(Cl.QUEUE_PROPERTIES, 0);
    Status.INVALID_VALUE.unless(
        (flags & ~(ClQueue.SUPPORTED | ON_DEVICE)) == 0, "the properties are unknown");
    Status.INVALID_QUEUE_PROPERTIES.unless(
        (flags & ON_DEVICE) == 0, "there are no queues on the device");
    Status.INVALID_VALUE.unless(
        properties.get(Cl.QUEUE_SIZE, 0) == 0, "only a queue on the device has a size");
    return new ClQueue(context, device, flags, properties);
  }

  void clRetainCommandQueue(ClQueue queue) {
    queue.retain();
  }

  void clReleaseCommandQueue(HostThread host, ClQueue queue) {
    queue.release(host);
  }

  void clGetCommandQueueInfo(ClQueue queue, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.QUEUE_CONTEXT -> Values.ulong(queue.context().handle());
          case Cl.QUEUE_DEVICE -> Values.ulong(queue.device().handle());
          case Cl.QUEUE_REFERENCE_COUNT -> Values.uint(queue.references());
          case Cl.QUEUE_PROPERTIES -> Values.ulong(queue.flags());
          case Cl.QUEUE_PROPERTIES_ARRAY -> queue.properties().toBytes();
          case Cl.QUEUE_DEVICE_DEFAULT -> Values.ulong(0);
          case Cl.QUEUE_SIZE -> throw Status.INVALID_COMMAND_QUEUE.quietly();
          default -> throw Query.unknown();
        });
  }

  void clFlush(ClQueue unused) {
    // A command goes to the device as soon as it can.
  }

  void clFinish(ClQueue queue) {
    ClEvent.await(queue.submit(new Command.Marker(), List.of(), List.of(), /* blocking= */ true));
  }

  void clEnqueueMarkerWithWaitList(ClQueue queue, Events events) {
    events.enqueue(queue, Cl.COMMAND_MARKER, false, new Command.Marker());
  }

  void clEnqueueBarrierWithWaitList(ClQueue queue, Events events) {
    events.enqueue(queue, Cl.COMMAND_BARRIER, false, new Command.Barrier());
  }

  void clEnqueueMarker(HostThread host, ClQueue queue, long event) {
    Status.INVALID_VALUE.unless(event != 0, "the pointer for the event is null");
    clEnqueueMarkerWithWaitList(queue, new Events(host, 0, 0, event));
  }

  void clEnqueueBarrier(HostThread host, ClQueue queue) {
    clEnqueueBarrierWithWaitList(queue, new Events(host, 0, 0, 0));
  }

  void clEnqueueWaitForEvents(HostThread host, ClQueue queue, int count, long list) {
    Lists.objects(platform, host, ClEvent.class, count, list);
    clEnqueueBarrierWithWaitList(queue, new Events(host, count, list, 0));
  }

  /** With one device, memory has nowhere to go. */
  void clEnqueueMigrateMemObjects(ClQueue queue, int count, long list, long flags, Events events) {
    List<ClMemory> objects = Lists.objects(platform, events.host(), ClMemory.class, count, list);
    Status.INVALID_VALUE.unless(
        (flags & ~(Cl.MIGRATE_MEM_OBJECT_HOST | Cl.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED)) == 0,
        "the flags are unknown");
    events.enqueue(
        queue,
        Cl.COMMAND_MIGRATE_MEM_OBJECTS,
        false,
        new Command.Marker(),
        objects.toArray(ClMemory[]::new));
  }
}
