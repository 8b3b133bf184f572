package org.cljptx.internal.opencl.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The program that has started this process; see {@code process.c}. */
public final class HostProcess {
  /** Does a call, and {@linkplain HostThread#finish finishes} it. */
  public interface Calls {
    /** Takes the function by its place in {@link #functionNames}. */
    void serve(int function, HostThread host);
  }

  /**
   * The words of the host that handles point to.
   *
   * @param dispatchTable what the loader must find in each
   * @param inherited how many were in use when the host's parent forked
   */
  public record HandleSpace(long address, int capacity, long dispatchTable, int inherited) {}

  private static final int SMALLEST_SPLIT = 512 << 10;

  private final ServerSocketChannel listener;
  private final SharedMemory shared;
  private final Duration spin;
  private final Channel first;
  private final HostFunctions functions;
  private final HostThread attaching;

  @SuppressWarnings("ThreadLocalUsage") // There is one host for the life of this process.
  private final ThreadLocal<@Nullable HostThread> callers = new ThreadLocal<>();

  /** The helper that was used last comes first, as it may still be awake. */
  private final BlockingDeque<HostThread> idleHelpers = new LinkedBlockingDeque<>();

  private final Executor callbacks = Executors.newSingleThreadExecutor(HostProcess::daemon);

  /**
   * Waits for the host to introduce itself.
   *
   * @param spin how long each side spins for the other before it sleeps
   */
  public HostProcess(ServerSocketChannel listener, SharedMemory shared, Duration spin)
      throws IOException {
    this.listener = listener;
    this.shared = shared;
    this.spin = spin;
    first = new Channel(listener.accept(), shared, spin);
    if (first.awaitCall() != Channel.ATTACH) {
      throw new IOException("the host did not attach");
    }
    functions =
        new HostFunctions(
            first.word(0),
            first.word(1),
            first.word(2),
            first.word(3),
            first.word(4),
            first.word(5),
            first.word(6),
            first.word(7),
            first.word(13));
    attaching = new HostThread(first, functions, shared);
  }

  /** The thread that waits for {@link #serve}. */
  public HostThread attaching() {
    return attaching;
  }

  /** The functions that the host may call. Ask before {@link #serve}. */
  public List<String> functionNames() {
    return List.of(attaching.readText(first.word(8)).split(" "));
  }

  /** Ask before {@link #serve}. */
  public HandleSpace handleSpace() {
    return new HandleSpace(
        first.word(10), (int) first.word(11), first.word(9), (int) first.word(12));
  }

  public SharedMemory sharedMemory() {
    return shared;
  }

  /** Serves calls from now on, on a thread for each that the host makes at one time. */
  public void serve(Calls calls) {
    startHelper(attaching);
    attaching.finish(0, 0);
    daemon(() -> serve(first, calls)).start();
    daemon(() -> accept(calls)).start();
  }

  private void accept(Calls calls) {
    while (listener.isOpen()) {
      @Nullable SocketChannel socket = null;
      try {
        socket = listener.accept();
        var channel = new Channel(socket, shared, spin);
        daemon(() -> serve(channel, calls)).start();
      } catch (IOException outOfResources) {
        refuse(socket);
      }
    }
  }

  /** The call that has connected then fails. */
  private static void refuse(@Nullable SocketChannel socket) {
    try {
      if (socket != null) {
        socket.close();
      }
    } catch (IOException alreadyBroken) {
      // The host sees that too.
    }
  }

  private void serve(Channel channel, Calls calls) {
    var host = new HostThread(channel, functions, shared);
    callers.set(host);
    for (int call = channel.awaitCall(); call != Channel.HELP; call = channel.awaitCall()) {
      calls.serve(call - Channel.FIRST_FUNCTION, host);
    }
    idleHelpers.addLast(host);
  }

  /** Does work through the thread whose call this is, or else through a helper. */
  public void reach(Consumer<HostThread> work) {
    HostThread caller = callers.get();
    if (caller != null) {
      work.accept(caller);
      return;
    }
    withHelper(work);
  }

  /**
   * Copies between rows and a window. One core copies more slowly than a GPU, so two share that.
   */
  public void copy(HostRows rows, long offset, ByteBuffer window, boolean toHost) {
    reach(
        host -> {
          int size = window.remaining();
          boolean splits = size >= SMALLEST_SPLIT && rows.restOfRow(offset) >= size;
          long address = splits && !spin.isZero() ? shared.hostAddressOf(window, host) : 0;
          if (address != 0) {
            long row = rows.addressOf(offset);
            copyInHalves(host, toHost ? row : address, toHost ? address : row, size);
          } else if (toHost) {
            host.write(rows, offset, window);
          } else {
            host.read(rows, offset, window);
          }
        });
  }

  private void copyInHalves(HostThread host, long target, long source, int size) {
    int half = size / 2;
    Runnable first = () -> host.call(functions.memcpy(), target, source, half);
    withHelper(helper -> helper.copyDuring(target + half, source + half, size - half, first));
  }

  private void withHelper(Consumer<HostThread> work) {
    HostThread helper = takeHelper();
    try {
      work.accept(helper);
    } finally {
      idleHelpers.addFirst(helper);
    }
  }

  /** A callback may wait for a transfer, so one helper is always in reserve. */
  private HostThread takeHelper() {
    try {
      HostThread helper = idleHelpers.takeFirst();
      if (idleHelpers.isEmpty()) {
        startHelper(helper);
      }
      return helper;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HostGoneException();
    }
  }

  private void startHelper(HostThread through) {
    through.call(functions.startHelper());
  }

  /** Does work through a helper, after all work that was handed in earlier. */
  public void later(Consumer<HostThread> work) {
    callbacks.execute(() -> reach(work));
  }

  private static Thread daemon(Runnable work) {
    Runnable untilHostEnds =
        () -> {
          try {
            work.run();
          } catch (HostGoneException e) {
            // The main thread sees it too.
          }
        };
    var thread = new Thread(untilHostEnds, "clj-ptx platform");
    thread.setDaemon(true);
    return thread;
  }
}
