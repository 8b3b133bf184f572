package org.cljptx.internal.runtime.variants;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.cljptx.internal.program.Variant;

/** Turns the samples of one kernel on one GPU into variants, and into choices for its site. */
public final class KernelTuner {
  /** A case that took less in recent runs has its variants loaded only when it is seen again. */
  private static final long WORTH_PRELOADING_NANOSECONDS = Cases.REAL_NANOSECONDS / 4;

  /** Launches that have taken this long are likely to go on until their variants are ready. */
  private static final long LASTING_NANOSECONDS = 100_000_000;

  /** A variant that takes longer to compile than the program runs would delay each run in vain. */
  private static final int MOST_ATTEMPTS = 2;

  private final Cases cases;
  private final LaunchSite site;
  private final VariantSource source;
  private final Workshop workshop;
  private final Runnable onRefusal;

  /** What the site was last told of each case. */
  private final Map<Case, Choice> choices = new HashMap<>();

  private long cutoff;
  private boolean reviewIsDue;
  private boolean wasRecalled;
  private boolean ended;

  KernelTuner(
      LaunchLayout layout,
      LaunchSite site,
      VariantSource source,
      Workshop workshop,
      Runnable onRefusal) {
    this.onRefusal = onRefusal;
    this.cases = new Cases(layout);
    this.site = site;
    this.source = source;
    this.workshop = workshop;
  }

  /**
   * Resumes the cases of earlier runs, and returns what the first launch would like to have.
   *
   * @param lastCutoff that of the {@link Shortlist} at the end of the last run
   */
  synchronized List<CompletableFuture<?>> start(long lastCutoff) {
    cutoff = lastCutoff;
    List<CompletableFuture<?>> wanted = new ArrayList<>();
    for (Case each : cases.all()) {
      publish(each);
      if (each.nanoseconds() >= WORTH_PRELOADING_NANOSECONDS) {
        wanted.addAll(request(each));
      }
    }
    return wanted;
  }

  public synchronized void add(Sample sample) {
    if (ended) {
      return;
    }
    Optional<Case> sorted = cases.add(sample);
    if (sorted.isPresent()) {
      request(sorted.get());
      publish(sorted.get());
    } else if (!reviewIsDue) {
      reviewIsDue = true;
      workshop.soon(this::review);
    }
  }

  /** Makes cases of the launches so far. It happens by itself, soon after each launch. */
  public synchronized void review() {
    reviewIsDue = false;
    List<Case> before = cases.all();
    cases.review();
    List<Case> after = cases.all();
    for (Case each : after) {
      if (!before.contains(each)) {
        request(each);
        publish(each);
      }
    }
    for (Case each : before) {
      if (!after.contains(each)) {
        choices.remove(each);
        each.live().forEach(index -> workshop.shortlist.withdraw(each.contender(index)));
        site.apply(new Choice(each.id, Optional.empty(), Sample.GENERAL, List.of(), 0));
      }
    }
  }

  private void publish(Case chosen) {
    Choice choice = chosen.choose();
    Choice last = choices.put(chosen, choice);
    boolean same =
        last != null
            && last.usual() == choice.usual()
            && last.firstTurn() == choice.firstTurn()
            && last.turns().equals(choice.turns());
    if (!same) {
      site.apply(choice);
    }
  }

  /** Orders the variants that a case lacks. */
  private List<CompletableFuture<?>> request(Case wanting) {
    List<CompletableFuture<?>> wanted = new ArrayList<>();
    if (wanting.nanoseconds() < source.leastWorth()) {
      return wanted;
    }
    List<Integer> contenders = new ArrayList<>(wanting.live());
    contenders.add(0, wanting.favourite());
    for (int index : contenders) {
      Case.Contender contender = wanting.contender(index);
      if (contender.loaded || !isShortlisted(wanting, index)) {
        continue;
      }
      if (contender.order == null) {
        contender.order = new VariantOrder(wanting, index);
        wanted.add(workshop.submit(contender.order));
      } else if (isLasting(wanting, index)) {
        workshop.resume(contender.order).ifPresent(wanted::add);
      }
    }
    return wanted;
  }

  /** Launches that take long earn the time for their own variants. */
  private boolean isShortlisted(Case owner, int index) {
    Case.Contender contender = owner.contender(index);
    return contender.loadedBefore
        || (!contender.isGivenUp && workshop.shortlist.offer(contender, owner.promise(index)))
        || isLasting(owner, index);
  }

  private static boolean isLasting(Case owner, int index) {
    return owner.promise(index) >= LASTING_NANOSECONDS;
  }

  /** Variants of new cases are still compiled, for the next run. */
  synchronized void end() {
    review();
    for (Case each : cases.all()) {
      each.endRun();
      request(each);
    }
    ended = true;
  }

  /** A case that has fallen below the limit in this run must replace what was remembered. */
  synchronized boolean isWorthRemembering() {
    return wasRecalled
        || cases.all().stream().anyMatch(each -> each.nanoseconds() >= source.leastWorth());
  }

  synchronized List<Standing> standings() {
    List<Standing> standings = new ArrayList<>();
    cases.all().forEach(each -> standings.addAll(each.standings()));
    return standings;
  }

  synchronized void write(DataOutput out) throws IOException {
    cases.write(out);
  }

  synchronized void read(DataInput in) throws IOException {
    cases.read(in);
    wasRecalled = true;
  }

  private final class VariantOrder implements Workshop.Order {
    private final Case owner;
    private final int index;
    private final Variant variant;
    private final boolean urgent;
    private final long nanoseconds;
    private final boolean loadedBefore;

    VariantOrder(Case owner, int index) {
      this.owner = owner;
      this.index = index;
      this.variant = owner.variant(index);
      this.urgent = index == owner.favourite();
      this.nanoseconds = owner.nanoseconds();
      this.loadedBefore = owner.contender(index).loadedBefore;
    }

    @Override
    public boolean isUrgent() {
      return urgent;
    }

    @Override
    public long worth() {
      return nanoseconds;
    }

    @Override
    public boolean isWanted() {
      synchronized (KernelTuner.this) {
        return cases.all().contains(owner) && owner.live().contains(index);
      }
    }

    @Override
    public boolean isBuilt() {
      return source.isBuilt(variant);
    }

    @Override
    public long exitDelay() {
      return source.exitDelay();
    }

    @Override
    public boolean mayAttempt() {
      synchronized (KernelTuner.this) {
        Case.Contender contender = owner.contender(index);
        contender.isGivenUp = contender.attempts >= MOST_ATTEMPTS && !isLasting();
        if (contender.isGivenUp) {
          workshop.shortlist.withdraw(contender);
          return false;
        }
        contender.attempts++;
        return true;
      }
    }

    @Override
    public Optional<String> build() {
      return source.build(variant);
    }

    @Override
    public void giveUp() {
      conclude(LaunchSite.Outcome.REJECTED);
      onRefusal.run();
    }

    @Override
    public boolean isShortlisted() {
      synchronized (KernelTuner.this) {
        return KernelTuner.this.isShortlisted(owner, index);
      }
    }

    @Override
    public boolean madeLastShortlist() {
      synchronized (KernelTuner.this) {
        return owner.promise(index) >= Math.min(cutoff, LASTING_NANOSECONDS);
      }
    }

    @Override
    public boolean isLasting() {
      synchronized (KernelTuner.this) {
        return KernelTuner.isLasting(owner, index);
      }
    }

    @Override
    public boolean wasLoadedBefore() {
      return loadedBefore;
    }

    @Override
    public boolean mayLoad() {
      return site.mayLoad();
    }

    @Override
    public boolean load(String ptx, LaunchSite.Jit jit) {
      LaunchSite.Outcome outcome = site.load(owner.id, index, variant, ptx, jit);
      if (outcome == LaunchSite.Outcome.LATER) {
        return false;
      }
      conclude(outcome);
      return true;
    }

    @Override
    public void postpone() {
      synchronized (KernelTuner.this) {
        owner.contender(index).order = null;
      }
    }

    private void conclude(LaunchSite.Outcome outcome) {
      synchronized (KernelTuner.this) {
        if (outcome != LaunchSite.Outcome.GONE) {
          workshop.shortlist.withdraw(owner.contender(index));
        }
        if (outcome == LaunchSite.Outcome.REJECTED) {
          owner.disqualify(index);
        } else if (outcome == LaunchSite.Outcome.DONE) {
          owner.contender(index).loaded = true;
          owner.contender(index).loadedBefore = true;
        }
        if (cases.all().contains(owner) && outcome != LaunchSite.Outcome.GONE) {
          request(owner); // Another may take its place.
          if (!ended) {
            publish(owner);
          }
        }
      }
    }
  }
}
