package org.cljptx.test.tuning;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.variants.Choice;
import org.cljptx.internal.runtime.variants.Dispatcher;
import org.cljptx.internal.runtime.variants.KernelTuner;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchSite;
import org.cljptx.internal.runtime.variants.LaunchWords;
import org.cljptx.internal.runtime.variants.LoadWindow;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.Standing;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.internal.runtime.variants.Workshop;

/** One run of a program with one kernel, on a GPU whose times a test makes up. */
final class SimulatedRun implements LaunchSite, AutoCloseable {
  /** Memory at an address. */
  record Span(long address, long size) implements Backend.Memory {
    @Override
    public Backend.Memory view(long offset, long bytes, boolean readOnly) {
      return new Span(address + offset, bytes);
    }

    @Override
    public void close() {}
  }

  /** What lasts from run to run. */
  static final class Cache implements VariantSource {
    private final Set<Variant> built = ConcurrentHashMap.newKeySet();

    /** The others stay planned. */
    Predicate<Variant> loads = variant -> true;

    /** Runs before each compilation. */
    Runnable compiler = () -> {};

    volatile boolean compilerFails;

    private volatile byte[] profile = {};

    @Override
    public boolean isBuilt(Variant variant) {
      return built.contains(variant);
    }

    @Override
    public Optional<String> build(Variant variant) {
      compiler.run();
      if (compilerFails) {
        return Optional.empty();
      }
      built.add(variant);
      return Optional.of("");
    }

    @Override
    public long exitDelay() {
      return 0;
    }

    @Override
    public byte[] recall() {
      return profile;
    }

    @Override
    public void remember(byte[] latest) {
      profile = latest;
    }
  }

  volatile boolean compilesAside;

  private final Workshop workshop;
  private final LoadWindow window;
  private final boolean loadsAtAnyTime;
  private final Dispatcher<Variant> dispatcher = new Dispatcher<>();
  private final Cache cache;
  private final LaunchWords words;
  private final ProgramTuner program;
  private final KernelTuner tuner;

  SimulatedRun(LaunchLayout layout, Cache cache) {
    this(layout, cache, new Workshop(1, Duration.ofMinutes(1)), /* loadsAtAnyTime= */ true);
  }

  SimulatedRun(LaunchLayout layout, Cache cache, Workshop workshop, boolean loadsAtAnyTime) {
    this.workshop = workshop;
    this.loadsAtAnyTime = loadsAtAnyTime;
    this.cache = cache;
    window = new LoadWindow(workshop);
    words = new LaunchWords(layout, memory -> ((Span) memory).address());
    program = new ProgramTuner(cache, workshop);
    tuner = program.add(layout, this);
    window.openFor(List.of(program));
  }

  /** Returns the variant that the launch takes, if any. */
  Optional<Variant> launch(
      Grid grid, List<Argument> arguments, ToLongFunction<Optional<Variant>> nanoseconds) {
    Dispatcher.Route<Variant> route = dispatcher.route(words.of(grid, arguments));
    Optional<Variant> variant = Optional.ofNullable(route.variant());
    if (route.sample() != null) {
      tuner.add(route.sample().withTime(nanoseconds.applyAsLong(variant)));
    }
    return variant;
  }

  /** Lets the launches so far have their effect. */
  void rest() throws InterruptedException {
    tuner.review();
    while (standings().stream().anyMatch(each -> each.status() == Standing.Status.PLANNED)) {
      Thread.sleep(1);
    }
  }

  void review() {
    tuner.review();
  }

  void awaitCompiler() {
    workshop.finish();
  }

  void endProgram() {
    program.end();
  }

  List<Standing> standings() {
    return program.standings();
  }

  @Override
  public boolean mayLoad() {
    return loadsAtAnyTime || window.isOpen();
  }

  @Override
  public Outcome load(int caseId, int contender, Variant variant, String ptx, Jit jit) {
    if (jit == Jit.ASIDE && !compilesAside) {
      return Outcome.LATER;
    }
    if (!cache.loads.test(variant)) {
      return Outcome.GONE;
    }
    dispatcher.add(caseId, contender, variant);
    return Outcome.DONE;
  }

  @Override
  public void apply(Choice choice) {
    dispatcher.apply(choice);
  }

  @Override
  public void close() {
    program.end();
    workshop.close();
  }
}
