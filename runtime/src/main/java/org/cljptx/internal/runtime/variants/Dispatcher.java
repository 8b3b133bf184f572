package org.cljptx.internal.runtime.variants;

import static org.cljptx.internal.runtime.variants.Sample.GENERAL;
import static org.cljptx.internal.runtime.variants.Sample.NO_CASE;
import static org.cljptx.internal.runtime.variants.Sample.NO_TURN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows the choices for one kernel: picks the code for each launch, and the launches to time.
 * {@code variants.c} does the same under {@code exec}.
 *
 * @param <C> a variant that is loaded
 */
public final class Dispatcher<C> {
  /** After so many launches, ever fewer are timed. */
  private static final int SAMPLING_GROWTH = 16;

  /**
   * How a launch is to run.
   *
   * @param variant null for the general code
   * @param sample null unless the launch is to be timed; it lacks only the time
   */
  public record Route<C>(@Nullable C variant, @Nullable Sample sample) {}

  private static final class Sampler {
    private long launches;
    private long lastPicked;

    /** Returns the launches that this one stands for, or 0 if it is not picked. */
    long weigh() {
      long weight = ++launches - lastPicked;
      if (weight <= lastPicked / SAMPLING_GROWTH) {
        return 0;
      }
      lastPicked = launches;
      return weight;
    }
  }

  private final class Guarded {
    final Map<Integer, C> variants = new HashMap<>();
    final Sampler sampler = new Sampler();
    Choice choice;
    long nextTurn;

    Guarded(int id) {
      choice = new Choice(id, Optional.empty(), GENERAL, List.of(), 0);
    }

    Route<C> route(long[] launch) {
      long index = nextTurn - choice.firstTurn();
      boolean onTrial = index < choice.turns().size();
      int contender = onTrial ? choice.turns().get((int) index) : choice.usual();
      long turn = onTrial ? nextTurn++ : NO_TURN;
      return new Route<>(
          variants.get(contender),
          sample(choice.caseId(), contender, turn, sampler.weigh(), launch));
    }
  }

  private final List<Guarded> cases = new ArrayList<>();
  private Sampler misses = new Sampler();

  public synchronized void add(int caseId, int contender, C variant) {
    caseOf(caseId).variants.put(contender, variant);
  }

  public synchronized void apply(Choice choice) {
    Guarded chosen = caseOf(choice.caseId());
    if (chosen.choice.guard().isEmpty()) {
      misses = new Sampler(); // Those that are left are of another kind.
    }
    chosen.choice = choice;
    chosen.nextTurn = Math.max(chosen.nextTurn, choice.firstTurn());
  }

  private Guarded caseOf(int id) {
    for (Guarded each : cases) {
      if (each.choice.caseId() == id) {
        return each;
      }
    }
    var added = new Guarded(id);
    cases.add(added);
    return added;
  }

  public synchronized Route<C> route(long[] launch) {
    for (Guarded each : cases) {
      Optional<Facts> guard = each.choice.guard();
      if (guard.isPresent() && guard.get().holdFor(launch)) {
        return each.route(launch);
      }
    }
    return new Route<>(null, sample(NO_CASE, GENERAL, NO_TURN, misses.weigh(), launch));
  }

  private static @Nullable Sample sample(
      int caseId, int contender, long turn, long weight, long[] launch) {
    return weight == 0 && turn == NO_TURN
        ? null
        : new Sample(caseId, contender, turn, weight, 0, launch);
  }
}
