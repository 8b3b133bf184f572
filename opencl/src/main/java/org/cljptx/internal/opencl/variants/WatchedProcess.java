package org.cljptx.internal.opencl.variants;

import java.io.IOException;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.Choice;
import org.cljptx.internal.runtime.variants.KernelTuner;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchSite;
import org.cljptx.internal.runtime.variants.LoadWindow;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.Sample;

/** A process of the program; see {@code samples.c} and {@code orders.c}. */
final class WatchedProcess {
  static final long FIRST_SITE = 1;

  private static final int SAMPLE_WORDS = 6;

  private record Site(ProgramTuner program, KernelTuner kernel) {}

  final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  final LoadWindow window;

  private final Map<Long, Site> sites = new ConcurrentHashMap<>();
  private final AtomicLong nextSite = new AtomicLong(FIRST_SITE);
  private final CompletableFuture<Connection> chooser = new CompletableFuture<>();
  private final CompletableFuture<Connection> loader = new CompletableFuture<>();
  private boolean hasChoicesInFlight;

  WatchedProcess(LoadWindow window) {
    this.window = window;
  }

  /** Returns the site's description for the process. */
  Message addSite(ProgramTuner program, Subject subject) {
    long id = nextSite.getAndIncrement();
    LaunchLayout layout = subject.layout();
    sites.put(id, new Site(program, program.add(layout, new RemoteSite(id))));
    return new Message().add("site", id).add("words", layout.wordCount()).addAll(subject.fields());
  }

  /** Takes samples until the process ends. */
  void follow(Connection connection) throws IOException {
    try {
      for (boolean last = false; !last; ) {
        Message message = connection.receive();
        for (byte[] sample : message.all("sample")) {
          add(Values.buffer(sample).asLongBuffer());
        }
        for (byte[] release : message.all("release")) {
          Site site = sites.remove(Values.readUlong(release));
          if (site != null) {
            site.program().end();
          }
        }
        last = message.has("end");
      }
    } finally {
      end();
    }
  }

  /** A sample as a process sends it. */
  static long[] wordsOf(long site, Sample sample) {
    return LongBuffer.allocate(SAMPLE_WORDS + sample.words().length)
        .put(new long[] {site, sample.caseId(), sample.contender(), sample.turn()})
        .put(new long[] {sample.weight(), sample.nanoseconds()})
        .put(sample.words())
        .array();
  }

  private void add(LongBuffer in) {
    long[] words = new long[in.remaining() - SAMPLE_WORDS];
    in.get(SAMPLE_WORDS, words);
    Site site = sites.get(in.get());
    if (site != null) {
      site.kernel()
          .add(new Sample((int) in.get(), (int) in.get(), in.get(), in.get(), in.get(), words));
    }
  }

  void end() {
    for (Site site : sites.values()) {
      site.program().end();
    }
    sites.clear();
    ended.complete(true);
    chooser.cancel(false);
    loader.cancel(false);
  }

  /** Takes the connection for choices, which must last until the process has ended. */
  void chooseThrough(Connection connection) {
    chooser.complete(connection);
  }

  void loadThrough(Connection connection) {
    loader.complete(connection);
  }

  /** Waits until the process has applied all choices so far. */
  synchronized void synchronise() throws IOException {
    if (hasChoicesInFlight && !ended.isDone()) {
      chooser.join().ask(new Message().add("reply", ""));
      hasChoicesInFlight = false;
    }
  }

  private synchronized void send(Message choice) {
    try {
      if (!ended.isDone()) {
        chooser.join().send(choice);
        hasChoicesInFlight = true;
      }
    } catch (IOException gone) {
      // So have its launches.
    }
  }

  /** Only one thread loads. */
  private LaunchSite.Outcome ask(Message load) {
    try {
      return ended.isDone()
          ? LaunchSite.Outcome.GONE
          : LaunchSite.Outcome.valueOf(loader.join().ask(load.add("reply", "")).text("outcome"));
    } catch (IOException gone) {
      return LaunchSite.Outcome.GONE;
    }
  }

  private final class RemoteSite implements LaunchSite {
    private final long site;

    RemoteSite(long site) {
      this.site = site;
    }

    @Override
    public boolean mayLoad() {
      return window.isOpen() || isGone();
    }

    private boolean isGone() {
      return ended.isDone() || !sites.containsKey(site);
    }

    @Override
    public Outcome load(int caseId, int contender, Variant variant, String ptx, Jit jit) {
      if (isGone()) {
        return Outcome.GONE;
      }
      List<Long> global = variant.launchedGlobal();
      long[] sizes = new long[2 * global.size()];
      for (int axis = 0; axis < global.size(); axis++) {
        sizes[axis] = global.get(axis);
        sizes[global.size() + axis] = variant.launchedLocal().get(axis);
      }
      return ask(
          about(caseId)
              .add("contender", contender)
              .add("sizes", Values.ulongs(sizes))
              .add("owns-locals", variant.localBytes().size())
              .flag("aside", jit == Jit.ASIDE)
              .add("ptx", ptx));
    }

    @Override
    public void apply(Choice choice) {
      byte[] turns = new byte[choice.turns().size()];
      for (int turn = 0; turn < turns.length; turn++) {
        turns[turn] = choice.turns().get(turn).byteValue();
      }
      Message order =
          about(choice.caseId())
              .add("usual", choice.usual())
              .add("turns", turns)
              .add("first-turn", choice.firstTurn());
      choice
          .guard()
          .ifPresent(
              facts ->
                  order
                      .add("mask", Values.ulongs(facts.mask()))
                      .add("words", Values.ulongs(facts.words())));
      send(order);
    }

    private Message about(int caseId) {
      return new Message().add("site", site).add("case", caseId);
    }
  }
}
