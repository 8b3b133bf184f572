package org.cljptx.internal.opencl.measure;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The launches of a run, summed by the kernel's name. */
final class KernelTimes {
  /** Some launches, and their time on the device. */
  record Total(long launches, long nanoseconds) {
    static final Total NONE = new Total(0, 0);

    Total plus(Total other) {
      return new Total(launches + other.launches, nanoseconds + other.nanoseconds);
    }
  }

  private final Map<String, Total> totals = new ConcurrentHashMap<>();

  void add(String kernel, long nanoseconds) {
    totals.merge(kernel, new Total(1, nanoseconds), Total::plus);
  }

  Total of(String kernel) {
    return totals.getOrDefault(kernel, Total.NONE);
  }

  Total sum() {
    return totals.values().stream().reduce(Total.NONE, Total::plus);
  }

  /** The kernels, the one that took longest first. */
  List<String> kernels() {
    Comparator<String> byTime = Comparator.comparingLong(kernel -> -of(kernel).nanoseconds());
    return totals.keySet().stream().sorted(byTime.thenComparing(name -> name)).toList();
  }
}
