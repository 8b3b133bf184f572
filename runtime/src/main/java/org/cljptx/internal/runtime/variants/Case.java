package org.cljptx.internal.runtime.variants;

import static org.cljptx.internal.runtime.variants.Sample.GENERAL;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.Standing.Status;
import org.jspecify.annotations.Nullable;

/** The launches of a kernel for which some facts hold, and the contest of the codes for them. */
final class Case {
  private static final int ROUNDS_PER_HEAT = 8;

  /** One of so many launches may go to contenders other than the leader. */
  private static final int TRIAL_SHARE = 8;

  /** Where the launches take this long in all, a slower variant must be found out soon. */
  private static final long URGENT_NANOSECONDS = 1_000_000_000;

  private static final int URGENT_TRIAL_SHARE = 2;

  private static final int OUTSIDERS_ODDS = 4;

  /** The general code, or a variant. */
  static final class Contender {
    final Tally tally = new Tally();

    /** Set from when it is asked for, unless that has been postponed. */
    Workshop.@Nullable Order order;

    boolean loaded;

    /** The driver's own cache then makes loading quick. */
    boolean loadedBefore;

    /** The compilations that were begun. If it is not built, each has been cut off by an exit. */
    int attempts;

    /** In this run, it leaves its place on the shortlist to another. */
    boolean isGivenUp;
  }

  final int id;
  final Facts facts;

  /** This run's launches. */
  final Tally tally = new Tally();

  private final List<Variant> variants;
  private final List<Contender> contenders = new ArrayList<>();
  private final Trial trial;
  private final Heats heats;
  private final Stints stints;
  private long expectedLaunches;
  private long expectedNanoseconds;
  private int entrant;

  Case(int id, Facts facts, List<Variant> variants) {
    this.id = id;
    this.facts = facts;
    this.variants = variants;
    while (contenders.size() <= variants.size()) {
      contenders.add(new Contender());
    }
    contender(GENERAL).loaded = true;
    contender(GENERAL).loadedBefore = true;
    trial = new Trial(contenders.size());
    heats = new Heats(trial, contenders.size());
    stints = new Stints(trial, contenders.size());
    entrant = trial.leader();
  }

  Contender contender(int index) {
    return contenders.get(index);
  }

  List<Variant> variants() {
    return variants;
  }

  Variant variant(int contender) {
    return variants.get(contender - 1);
  }

  List<Integer> live() {
    return trial.live();
  }

  /** The live contenders that are loaded. */
  private List<Integer> ready() {
    List<Integer> ready = new ArrayList<>();
    for (int contender : live()) {
      if (contender(contender).loaded) {
        ready.add(contender);
      }
    }
    return ready;
  }

  /** What may be gained from a contender, to rank it among those of other cases. */
  long promise(int contender) {
    return nanoseconds() / (contender == favourite() ? 1 : OUTSIDERS_ODDS);
  }

  /** The device time that the case is thought to take in a run. */
  long nanoseconds() {
    return Math.max(expectedNanoseconds, tally.nanoseconds);
  }

  /** Counts launches that ran before there was a case for them. */
  void addEarlier(Tally general) {
    tally.add(general);
    contender(GENERAL).tally.add(general);
  }

  void add(Sample sample) {
    if (sample.nanoseconds() == Sample.REFUSED) {
      disqualify(sample.contender());
      return;
    }
    tally.add(sample);
    contender(sample.contender()).tally.add(sample);
    heats.add(sample);
  }

  void disqualify(int contender) {
    trial.disqualify(contender);
    heats.end();
  }

  /** The contender that should do this run's launches, loaded or not. */
  int favourite() {
    return hasHeats() || !live().contains(entrant) ? trial.leader() : entrant;
  }

  private boolean hasHeats() {
    return heats.firstTurn() > 0 || heats.inProgress() || affordableRounds() > 0;
  }

  private int affordableRounds() {
    int rivals = ready().size() - 1;
    if (rivals <= 0) {
      return 0;
    }
    long launches = Math.max(expectedLaunches, tally.launches);
    int share = nanoseconds() >= URGENT_NANOSECONDS ? URGENT_TRIAL_SHARE : TRIAL_SHARE;
    long spent = heats.firstTurn() * rivals / (rivals + 1);
    long rounds = Math.min(ROUNDS_PER_HEAT, (launches / share - spent) / rivals);
    if (rounds > 1) {
      return (int) rounds;
    }
    return stints.runsDiffer() && spent == 0 && launches > rivals ? 1 : 0;
  }

  /** Starts a heat if one is due. */
  Choice choose() {
    List<Integer> ready = ready();
    // A host that queues all its launches at once leaves no time for a second heat.
    if (tally.launches == 0 && heats.leavesOut(ready)) {
      heats.cancel();
    }
    if (!heats.inProgress()) {
      heats.start(affordableRounds(), ready);
    }
    int usual = favourite();
    if (!ready.contains(usual)) {
      usual = ready.isEmpty() || !hasHeats() ? GENERAL : trial.leaderOf(ready);
    }
    return new Choice(id, Optional.of(facts), usual, heats.turns(), heats.firstTurn());
  }

  void endRun() {
    heats.end();
    for (int contender : heats.firstTurn() == 0 ? live() : List.<Integer>of()) {
      stints.add(contender, contender(contender).tally, tally);
    }
    if (tally.launches > 0) {
      expectedLaunches = tally.launches;
      expectedNanoseconds = tally.nanoseconds;
    } else {
      expectedNanoseconds /= 2;
    }
  }

  /**
   * One that has had no run yet, if it will be ready in time; or else mostly the fastest so far.
   */
  private int nextEntrant() {
    int fastest = trial.leader();
    if (stints.timeOf(fastest) == 0) {
      return fastest;
    }
    for (int contender : live()) {
      long time = stints.timeOf(contender);
      if (time == 0 && contender(contender).loadedBefore) {
        return contender;
      }
      fastest = time > 0 && time < stints.timeOf(fastest) ? contender : fastest;
    }
    return stints.appealing().orElse(fastest);
  }

  List<Standing> standings() {
    List<Standing> standings = new ArrayList<>();
    for (int index = 1; index < contenders.size(); index++) {
      OptionalDouble speed = trial.speed(index, GENERAL);
      if (speed.isEmpty() && stints.timeOf(index) > 0 && stints.timeOf(GENERAL) > 0) {
        speed = OptionalDouble.of((double) stints.timeOf(GENERAL) / (double) stints.timeOf(index));
      }
      standings.add(
          new Standing(variant(index), status(index), contender(index).tally.launches, speed));
    }
    return standings;
  }

  private Status status(int contender) {
    if (!live().contains(contender)) {
      return Status.DROPPED;
    }
    if (trial.isSettled()) {
      return Status.CHOSEN;
    }
    return contender(contender).loadedBefore ? Status.ON_TRIAL : Status.PLANNED;
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(expectedLaunches);
    out.writeLong(expectedNanoseconds);
    for (Contender contender : contenders) {
      out.writeBoolean(contender.loadedBefore);
      out.writeInt(contender.attempts);
    }
    trial.write(out);
    stints.write(out);
  }

  void read(DataInput in) throws IOException {
    expectedLaunches = in.readLong();
    expectedNanoseconds = in.readLong();
    for (Contender contender : contenders) {
      contender.loadedBefore = in.readBoolean();
      contender.attempts = in.readInt();
    }
    trial.read(in);
    stints.read(in);
    entrant = nextEntrant();
  }
}
