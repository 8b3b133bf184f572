package org.cljptx.internal.opencl.measure;

import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import org.cljptx.internal.opencl.measure.KernelTimes.Total;

/** A run with NVIDIA's compiler beside one with ours. */
public final class Comparison {
  private Comparison() {}

  /** Prints each kernel's times and the verdict on the data, and tells whether they agree. */
  public static boolean print(Ledger theirs, Ledger ours, PrintStream out) throws IOException {
    Set<String> kernels = new LinkedHashSet<>(theirs.times.kernels());
    kernels.addAll(ours.times.kernels());
    var table = new Table("launches", "NVIDIA ms", "clj-ptx ms", "speed", "kernel");
    for (String kernel : kernels) {
      addRow(table, kernel, theirs.times.of(kernel), ours.times.of(kernel));
    }
    if (kernels.size() > 1) {
      addRow(table, "(all)", theirs.times.sum(), ours.times.sum());
    }
    table.print(out);
    var data = new DataComparison(theirs.readbacks, ours.readbacks);
    data.print(out);
    return data.agrees();
  }

  /** Times of different numbers of launches give no speed. */
  private static void addRow(Table table, String name, Total theirs, Total ours) {
    boolean alike = theirs.launches() == ours.launches();
    double speed = (double) theirs.nanoseconds() / (double) ours.nanoseconds();
    table.add(
        theirs.launches() + (alike ? "" : "/" + ours.launches()),
        Table.milliseconds(theirs.nanoseconds()),
        Table.milliseconds(ours.nanoseconds()),
        alike && Double.isFinite(speed) ? String.format(Locale.ROOT, "%.2f", speed) : "-",
        name);
  }
}
