package org.cljptx.internal.runtime.variants;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Compiles and loads variants in the background, the most promising first. It limits the time that
 * they cost a program.
 */
public final class Workshop {
  private static final Duration PATIENCE = Duration.ofMillis(100);

  /** What a run may wait in addition at its end, if it has waited as long for its own programs. */
  private static final long MOST_GRACE_NANOSECONDS = 150_000_000;

  private static final double WAITING_SHARE = 0.02;

  /** The driver's JIT cannot be cut short, so a wait may overrun by this much. */
  private static final long JIT_NANOSECONDS = 50_000_000;

  private static final double JIT_SHARE = 0.01;

  /** An H200's host took 32 ms for 5 KB of PTX, and 117 ms for 34 KB. */
  private static final long JIT_START_NANOSECONDS = 15_000_000;

  private static final long JIT_NANOSECONDS_PER_BYTE = 3_000;

  private static final int MOST_LOADS = 256;
  private static final int CORES_PER_THREAD = 4;
  private static final int MOST_THREADS = 4;
  private static final long IDLE_SECONDS = 5;

  /** Time for more launches to show what changes. */
  private static final long REVIEW_DELAY_MILLISECONDS = 15;

  /** A variant to be made ready. */
  interface Order {
    /** Whether launches would use it as soon as it is loaded. */
    boolean isUrgent();

    /** The nanoseconds that its launches take in a run. */
    long worth();

    boolean isWanted();

    /** Whether it is on the {@link Shortlist} of this run so far, or needs no place there. */
    boolean isShortlisted();

    /** The same for the whole of the last run, which has seen the programs that are yet to come. */
    boolean madeLastShortlist();

    /** Whether its launches take long enough to be worth compiling it aside. */
    boolean isLasting();

    boolean isBuilt();

    long exitDelay();

    /** Counts a compilation that begins, and tells whether to go on with it. */
    boolean mayAttempt();

    Optional<String> build();

    /** The compiler cannot make it. */
    void giveUp();

    boolean wasLoadedBefore();

    /** Whether loading it in place now would delay no launch. */
    boolean mayLoad();

    /** Returns false if it has to wait for another time. */
    boolean load(String ptx, LaunchSite.Jit jit);

    /** There is no time for it now. It may be submitted again. */
    void postpone();
  }

  /** A stage of an order. */
  private abstract class Stage implements Runnable, Comparable<Stage> {
    final Order order;
    final CompletableFuture<?> done;

    Stage(Order order, CompletableFuture<?> done) {
      this.order = order;
      this.done = done;
    }

    /** Returns whether it has passed the order on. */
    abstract boolean act();

    @Override
    public final void run() {
      boolean passedOn = false;
      try {
        passedOn = !closed && order.isWanted() && act();
      } catch (RuntimeException fault) {
        done.completeExceptionally(fault); // The program goes on without this variant.
      } finally {
        if (!passedOn) {
          done.complete(null);
        }
      }
    }

    @Override
    public int compareTo(Stage other) {
      int byUrgency = Boolean.compare(other.order.isUrgent(), order.isUrgent());
      return byUrgency != 0 ? byUrgency : Long.compare(other.order.worth(), order.worth());
    }
  }

  final Shortlist shortlist = new Shortlist();

  private final Executor compilers;

  /** The driver compiles one module at a time anyway. */
  private final Executor loader = pool(1, new PriorityBlockingQueue<>());

  private final Executor clerk = pool(1, new LinkedBlockingQueue<>());
  private final Allowance waiting;
  private final Allowance jit = new Allowance(JIT_NANOSECONDS, JIT_SHARE);

  /** Enough to delay a program by the time that it may wait, if it needs every core. */
  private final Allowance compiling;

  private final AtomicLong compiledNanoseconds = new AtomicLong();
  private final AtomicInteger loads = new AtomicInteger();
  private final Set<CompletableFuture<?>> unfinished = ConcurrentHashMap.newKeySet();
  private final ReadWriteLock working = new ReentrantReadWriteLock();

  /** The PTX of the variants that wait for a time at which they may be loaded. */
  private final Map<Order, String> parked = new ConcurrentHashMap<>();

  private volatile long endOfWait = System.nanoTime();
  private volatile boolean finishing;
  private volatile boolean closed;

  public Workshop() {
    this(Runtime.getRuntime().availableProcessors(), PATIENCE);
  }

  /** Creates one that a program may wait for so long in all, or for a share of its time. */
  public Workshop(int cores, Duration patience) {
    waiting = new Allowance(patience.toNanos(), WAITING_SHARE);
    int threads = Math.max(1, Math.min(MOST_THREADS, cores / CORES_PER_THREAD));
    compilers = pool(threads, new PriorityBlockingQueue<>());
    compiling = new Allowance(cores * patience.toNanos(), cores * WAITING_SHARE);
  }

  private static Executor pool(int threads, BlockingQueue<Runnable> queue) {
    var pool =
        new ThreadPoolExecutor(threads, threads, IDLE_SECONDS, SECONDS, queue, Workshop::daemon);
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "clj-ptx variants");
    thread.setDaemon(true);
    return thread;
  }

  /** Runs brief tasks in order. */
  public Executor clerk() {
    return clerk;
  }

  void soon(Runnable review) {
    CompletableFuture.delayedExecutor(REVIEW_DELAY_MILLISECONDS, MILLISECONDS, clerk)
        .execute(review);
  }

  /**
   * Returns what is worth waiting for, which leaves out compiling: no compiler is warm when a run
   * starts. What is in the cache does not queue behind a compilation.
   */
  CompletableFuture<?> submit(Order order) {
    var sorted = new CompletableFuture<Void>();
    track(sorted);
    loader.execute(
        new Stage(order, sorted) {
          @Override
          boolean act() {
            if (order.isBuilt()) {
              build(order).ifPresent(ptx -> load(order, ptx));
            } else {
              var done = new CompletableFuture<Void>();
              track(done);
              compilers.execute(compilation(order, done));
            }
            return false;
          }
        });
    return sorted;
  }

  private void track(CompletableFuture<?> stage) {
    unfinished.removeIf(CompletableFuture::isDone);
    unfinished.add(stage);
  }

  private Stage compilation(Order order, CompletableFuture<?> done) {
    return new Stage(order, done) {
      @Override
      boolean act() {
        long mayDelayExit = Math.max(0, jit.left()) + (finishing ? 0 : Math.max(0, waiting.left()));
        if (compiling.left() <= 0
            || !order.isShortlisted()
            || order.exitDelay() > mayDelayExit
            || loads.get() >= MOST_LOADS
            || !order.mayAttempt()) {
          order.postpone();
          return false;
        }
        long start = System.nanoTime();
        var made = new CompletableFuture<Optional<String>>();
        Executor compiler = order.exitDelay() > 0 ? Workshop.this::unlessClosed : Runnable::run;
        compiler.execute(() -> made.complete(build(order)));
        Optional<String> ptx = made.getNow(Optional.empty());
        compiling.spendSince(start);
        ptx.ifPresent(text -> loader.execute(loading(order, done, text)));
        return ptx.isPresent();
      }
    };
  }

  /** A compilation that the end of the run has cut short says nothing about the variant. */
  private Optional<String> build(Order order) {
    Optional<String> ptx = order.build();
    if (ptx.isEmpty() && !closed) {
      order.giveUp();
    }
    return ptx;
  }

  private Stage loading(Order order, CompletableFuture<?> done, String ptx) {
    return new Stage(order, done) {
      @Override
      boolean act() {
        load(order, ptx);
        return false;
      }
    };
  }

  private void load(Order order, String ptx) {
    unlessClosed(
        () -> {
          boolean inPlace = order.mayLoad();
          if (!inPlace && !order.isLasting()) {
            parked.put(order, ptx);
          } else if (!order.wasLoadedBefore()
              && !(order.madeLastShortlist() && affordsJit(order, ptx))) {
            order.postpone();
          } else if (loads.get() < MOST_LOADS) {
            loadOrPark(order, ptx, inPlace ? LaunchSite.Jit.IN_PLACE : LaunchSite.Jit.ASIDE);
          }
        });
  }

  private void loadOrPark(Order order, String ptx, LaunchSite.Jit jit) {
    if (order.load(ptx, jit)) {
      loads.incrementAndGet();
    } else {
      parked.put(order, ptx);
    }
  }

  /** Launches that take long will make this run long, so their share may be spent in advance. */
  private boolean affordsJit(Order order, String ptx) {
    long whileWaiting = Math.max(0, endOfWait - System.nanoTime());
    return JIT_START_NANOSECONDS + ptx.length() * JIT_NANOSECONDS_PER_BYTE
        <= whileWaiting + Math.max(0, jit.left()) + (long) (JIT_SHARE * (double) order.worth());
  }

  /** Tries again to load what had to wait. */
  List<CompletableFuture<?>> resume() {
    List<CompletableFuture<?>> resumed = new ArrayList<>();
    for (Order each : List.copyOf(parked.keySet())) {
      resume(each).ifPresent(resumed::add);
    }
    return resumed;
  }

  Optional<CompletableFuture<?>> resume(Order order) {
    String ptx = parked.remove(order);
    if (ptx == null) {
      return Optional.empty();
    }
    var done = new CompletableFuture<Void>();
    loader.execute(loading(order, done, ptx));
    return Optional.of(done);
  }

  /** For work that the end of the process must not cut short. */
  private void unlessClosed(Runnable work) {
    working.readLock().lock();
    try {
      if (!closed) {
        work.run();
      }
    } finally {
      working.readLock().unlock();
    }
  }

  /** Waits, as far as time allows. */
  public void await(Collection<? extends CompletableFuture<?>> work) {
    long start = System.nanoTime();
    endOfWait = start + waiting.left();
    awaitUntil(endOfWait, work);
    endOfWait = start;
    waiting.spendSince(start);
  }

  /** Returns whether there is time left. */
  private static boolean awaitUntil(
      long deadline, Collection<? extends CompletableFuture<?>> work) {
    try {
      CompletableFuture.allOf(work.toArray(new CompletableFuture<?>[0]))
          .get(deadline - System.nanoTime(), NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (TimeoutException | ExecutionException unfinished) {
      // The general code runs meanwhile.
    }
    return deadline - System.nanoTime() > 0;
  }

  /**
   * Notes that a program was not in the cache. Such a run is slow anyway, and its compilers warm.
   */
  public void noteCompilation(Duration time) {
    compiledNanoseconds.addAndGet(time.toNanos());
  }

  /** Waits, as far as time allows, for the variants that the next run will want. */
  public void finish() {
    finishing = true;
    long grace = Math.min(compiledNanoseconds.getAndSet(0), MOST_GRACE_NANOSECONDS);
    waiting.grant(grace);
    compiling.grant(grace * MOST_THREADS);
    long deadline = System.nanoTime() + waiting.left();
    // One stage may begin another.
    while (!unfinished.isEmpty() && awaitUntil(deadline, List.copyOf(unfinished))) {
      unfinished.removeIf(CompletableFuture::isDone);
    }
  }

  /** Waits for the work in progress that must not be cut short. */
  void awaitRest() {
    long start = System.nanoTime();
    working.writeLock().lock();
    try {
      jit.spendSince(start);
    } finally {
      working.writeLock().unlock();
    }
  }

  /** Begins no more work. */
  public void stop() {
    closed = true;
  }

  /** Stops, and waits for the work that must not be cut short. */
  public void close() {
    stop();
    awaitRest();
  }
}
