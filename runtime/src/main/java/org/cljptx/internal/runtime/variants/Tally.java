package org.cljptx.internal.runtime.variants;

/** An estimate of some launches, from their samples. */
final class Tally {
  long launches;
  long nanoseconds;
  double workItems;

  void add(Sample sample) {
    launches += sample.weight();
    nanoseconds += sample.weight() * sample.nanoseconds();
    workItems += (double) sample.weight() * (double) LaunchLayout.workItems(sample.words());
  }

  void add(Tally other) {
    launches += other.launches;
    nanoseconds += other.nanoseconds;
    workItems += other.workItems;
  }
}
