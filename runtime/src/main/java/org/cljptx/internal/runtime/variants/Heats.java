package org.cljptx.internal.runtime.variants;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes a trial's rounds of adjacent launches, some rounds at a time. */
final class Heats {
  private final Trial trial;
  private final int contenders;

  /** A fixed order could fall in step with a program whose launches are long and short in turn. */
  private final Random order = new Random(1);

  private final List<Integer> turns = new ArrayList<>();
  private long firstTurn;
  private long[][] times = {};
  private int timed;

  Heats(Trial trial, int contenders) {
    this.trial = trial;
    this.contenders = contenders;
  }

  /** Those of the heat in progress, if any. */
  List<Integer> turns() {
    return List.copyOf(turns);
  }

  /** Also the number of turns in earlier heats. */
  long firstTurn() {
    return firstTurn;
  }

  boolean inProgress() {
    return !turns.isEmpty();
  }

  void start(int rounds) {
    times = new long[rounds][contenders];
    List<Integer> round = new ArrayList<>(trial.live());
    for (int i = 0; i < rounds; i++) {
      Collections.shuffle(round, order);
      turns.addAll(round);
    }
  }

  /** Ends the heat with its last turn. */
  void add(Sample sample) {
    long index = sample.turn() - firstTurn;
    if (index >= 0 && index < turns.size()) {
      times[(int) index / (turns.size() / times.length)][sample.contender()] = sample.nanoseconds();
      if (++timed == turns.size()) {
        end();
      }
    }
  }

  /** The rounds that are complete count. */
  void end() {
    for (long[] round : times) {
      trial.add(round);
    }
    trial.dropLosers();
    firstTurn += turns.size();
    turns.clear();
    times = new long[0][];
    timed = 0;
  }
}
