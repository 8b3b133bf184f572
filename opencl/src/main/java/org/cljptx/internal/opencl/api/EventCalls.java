package org.cljptx.internal.opencl.api;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Callback;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClEvent;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;

/** The calls about events. */
record EventCalls(ClPlatform platform) {
  ClEvent clCreateUserEvent(ClContext context) {
    return new ClEvent(context);
  }

  void clSetUserEventStatus(ClEvent event, int status) {
    event.setUserStatus(status);
  }

  void clRetainEvent(ClEvent event) {
    event.retain();
  }

  void clReleaseEvent(HostThread host, ClEvent event) {
    event.release(host);
  }

  /** Waits for all, even if one has failed. */
  void clWaitForEvents(HostThread host, int count, long list) {
    List<ClEvent> events = Lists.objects(platform, host, ClEvent.class, count, list);
    for (ClEvent event : events) {
      events.get(0).context().requireSame(event.context(), "event");
    }
    ClException failure = null;
    for (ClEvent event : events) {
      try {
        ClEvent.await(event.task());
      } catch (ClException e) {
        failure = requireNonNullElse(failure, e);
      }
    }
    if (failure != null) {
      throw Status.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.because(failure.explanation());
    }
  }

  void clSetEventCallback(HostThread host, ClEvent event, int status, Callback callback) {
    Status.INVALID_VALUE.unless(
        status >= Cl.COMPLETE && status <= Cl.SUBMITTED,
        "the status must be CL_SUBMITTED, CL_RUNNING or CL_COMPLETE");
    event.addCallback(status, callback.requirePresent(), host);
  }

  void clGetEventInfo(ClEvent event, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.EVENT_COMMAND_QUEUE -> Query.handle(event.queue());
          case Cl.EVENT_CONTEXT -> Values.ulong(event.context().handle());
          case Cl.EVENT_COMMAND_TYPE -> Values.uint(event.type());
          case Cl.EVENT_COMMAND_EXECUTION_STATUS -> Values.uint(event.status());
          case Cl.EVENT_REFERENCE_COUNT -> Values.uint(event.references());
          default -> throw Query.unknown();
        });
  }

  void clGetEventProfilingInfo(ClEvent event, int name, Query query) {
    query.answer(Values.ulong(event.nanos(name)));
  }
}
