package org.cljptx.internal.backend.pass;

/** The optimisation levels at which a pass runs. */
public enum Level {
  ONLY_O0(0, 0),
  O0(0, 3),
  O1(1, 3),
  /** For passes that trade the size of the code for its speed. */
  O2(2, 3);

  private final int lowest;
  private final int highest;

  Level(int lowest, int highest) {
    this.lowest = lowest;
    this.highest = highest;
  }

  boolean includes(int optimizationLevel) {
    return optimizationLevel >= lowest && optimizationLevel <= highest;
  }

  @Override
  public String toString() {
    return lowest + "-" + highest;
  }
}
