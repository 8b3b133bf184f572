package org.cljptx.internal.opencl.platform;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.host.HostProcess;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.wire.Values;
import org.jspecify.annotations.Nullable;

/** The objects by their handles, which are the addresses of a range of words in the host. */
public final class Handles {
  /** A handle is given out again only after this many others, so that a stale one is noticed. */
  private static final int QUARANTINE = 1 << 16;

  /** How many words get their dispatch table at a time. */
  private static final int BATCH = 512;

  private record Kind(String noun, Status invalid) {}

  private static final Map<Class<?>, Kind> KINDS =
      Map.ofEntries(
          entry(ClPlatform.class, new Kind("platform", Status.INVALID_PLATFORM)),
          entry(ClDevice.class, new Kind("device", Status.INVALID_DEVICE)),
          entry(ClContext.class, new Kind("context", Status.INVALID_CONTEXT)),
          entry(ClQueue.class, new Kind("queue", Status.INVALID_COMMAND_QUEUE)),
          entry(ClMemory.class, new Kind("memory object", Status.INVALID_MEM_OBJECT)),
          entry(ClBuffer.class, new Kind("buffer", Status.INVALID_MEM_OBJECT)),
          entry(ClImage.class, new Kind("image", Status.INVALID_MEM_OBJECT)),
          entry(ClSampler.class, new Kind("sampler", Status.INVALID_SAMPLER)),
          entry(ClProgram.class, new Kind("program", Status.INVALID_PROGRAM)),
          entry(ClKernel.class, new Kind("kernel", Status.INVALID_KERNEL)),
          entry(ClEvent.class, new Kind("event", Status.INVALID_EVENT)));

  private final HostProcess.HandleSpace space;
  private final List<@Nullable ClObject> objects = new ArrayList<>();
  private final Deque<Integer> released = new ArrayDeque<>();
  private int prepared;

  Handles(HostProcess.HandleSpace space) {
    this.space = space;
  }

  /** Gives a new object its handle. */
  public synchronized <T extends ClObject> T add(T object, HostThread host) {
    int slot = objects.size();
    if (released.size() > (slot < space.capacity() ? QUARANTINE : 0)) {
      slot = released.remove();
      objects.set(slot, object);
    } else {
      Status.OUT_OF_HOST_MEMORY.unless(
          slot < space.capacity(), "there are too many objects; are events never released?");
      prepareUpTo(slot, host);
      objects.add(object);
    }
    object.enter(this, addressOf(slot));
    return object;
  }

  /** After a fork, the handles of the parent's objects must not come to mean others. */
  synchronized void skipInherited() {
    while (objects.size() < space.inherited()) {
      objects.add(null);
    }
    prepared = Math.max(prepared, space.inherited());
  }

  private void prepareUpTo(int slot, HostThread host) {
    if (slot == prepared) {
      ByteBuffer words = Values.buffer(new byte[BATCH * Long.BYTES]);
      while (words.hasRemaining()) {
        words.putLong(space.dispatchTable());
      }
      host.write(HostRows.contiguous(addressOf(slot)), 0, words.clear());
      prepared += BATCH;
    }
  }

  synchronized void remove(ClObject object) {
    int slot = (int) slotOf(object.handle());
    objects.set(slot, null);
    released.add(slot);
  }

  /** Returns null unless the handle is that of a live object of the type. */
  public synchronized <T extends ClObject> @Nullable T find(Class<T> type, long handle) {
    ClObject object = wasGiven(handle) ? objects.get((int) slotOf(handle)) : null;
    return type.isInstance(object) ? type.cast(object) : null;
  }

  public <T extends ClObject> T get(Class<T> type, long handle) {
    T object = find(type, handle);
    if (object == null) {
      throw invalid(type, whyNot(handle));
    }
    return object;
  }

  /** Completes "the buffer …" for a handle that {@link #find} did not find. */
  public synchronized String whyNot(long handle) {
    if (!wasGiven(handle)) {
      return handle == 0 ? "is null" : "is not an object of this platform";
    }
    ClObject object = objects.get((int) slotOf(handle));
    return object == null
        ? "has been released"
        : "is an object of another type: " + requireNonNull(KINDS.get(object.getClass())).noun();
  }

  static ClException invalid(Class<?> type, String why) {
    Kind kind = requireNonNull(KINDS.get(type));
    return kind.invalid().because("the " + kind.noun() + " " + why);
  }

  private boolean wasGiven(long handle) {
    return handle % Long.BYTES == 0 && slotOf(handle) >= 0 && slotOf(handle) < objects.size();
  }

  private long slotOf(long handle) {
    return (handle - space.address()) / Long.BYTES;
  }

  private long addressOf(int slot) {
    return space.address() + (long) slot * Long.BYTES;
  }
}
