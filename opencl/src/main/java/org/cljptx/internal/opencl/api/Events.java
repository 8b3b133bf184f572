package org.cljptx.internal.opencl.api;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClEvent;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Handles;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.queue.Task;

/** The last parameters of a call that enqueues: the wait list, and where its event is to go. */
record Events(HostThread host, int count, long list, long event) {
  /** Checks the wait list. */
  List<Task> after(ClQueue queue) {
    Status.INVALID_EVENT_WAIT_LIST.unless(
        count >= 0 && (count == 0) == (list == 0),
        "the wait list must be null if and only if its length is 0");
    if (count == 0) {
      return List.of();
    }
    Handles handles = queue.context().platform().handles();
    List<Task> tasks = new ArrayList<>(count);
    for (long handle : host.readWords(list, count)) {
      ClEvent awaited = handles.find(ClEvent.class, handle);
      if (awaited == null) {
        throw Status.INVALID_EVENT_WAIT_LIST.because(
            "event " + tasks.size() + " of the wait list " + handles.whyNot(handle));
      }
      queue.context().requireSame(awaited.context(), "event");
      tasks.add(awaited.task());
    }
    return tasks;
  }

  /** Enqueues a command of a {@code cl_command_type} that uses some memory objects. */
  void enqueue(ClQueue queue, int type, boolean blocking, Command command, ClMemory... objects) {
    queue.awaitRoom();
    Task task = submit(queue, command, uses(queue, objects), blocking);
    conclude(queue, type, blocking, task, task);
  }

  private Task submit(ClQueue queue, Command command, List<Lifetime> uses, boolean blocking) {
    return blocking || event != 0
        ? queue.submit(command, uses, after(queue), blocking)
        : queue.post(command, uses, after(queue));
  }

  static List<Lifetime> uses(ClQueue queue, ClMemory... objects) {
    List<Lifetime> uses = new ArrayList<>(objects.length);
    for (ClMemory object : objects) {
      queue.context().requireSame(object.context(), "memory object");
      uses.add(object.lifetime());
    }
    return uses;
  }

  /** Gives the host the event of a command that has been enqueued, if it asks for it. */
  void conclude(ClQueue queue, int type, boolean blocking, Task first, Task last) {
    if (blocking) {
      ClEvent.await(last);
    }
    if (event != 0) {
      Handles handles = queue.context().platform().handles();
      ClEvent created = handles.add(new ClEvent(queue, type, first, last), host);
      host.write(event, Values.ulong(created.handle()));
    }
  }
}
