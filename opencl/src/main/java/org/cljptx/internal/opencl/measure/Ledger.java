package org.cljptx.internal.opencl.measure;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.cljptx.internal.opencl.build.BuildRecord;
import org.cljptx.internal.opencl.build.BuildRecord.Fate;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/** All that was measured in one run of a program. */
public final class Ledger implements Closeable {
  final KernelTimes times = new KernelTimes();
  final Readbacks readbacks;

  private final Table programs =
      new Table("program", "step", "result", "ms", "kernels, or why not");
  private final Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
  private final AtomicInteger binaries = new AtomicInteger();
  private final AtomicInteger processes = new AtomicInteger();

  /** Creates a ledger that keeps the data read back in a folder. */
  public Ledger(Path folder) throws IOException {
    readbacks = new Readbacks(folder);
  }

  public synchronized void add(BuildRecord build) {
    fates.merge(build.fate(), 1, Integer::sum);
    programs.add(
        build.id(),
        word(build.step()),
        word(build.fate()),
        Long.toString(build.time().toMillis()),
        build.detail());
  }

  /** Counts a binary that the host had kept, and gave to the driver itself. */
  public void addBinary() {
    binaries.incrementAndGet();
  }

  /** Takes the records of one process until it ends; see {@code measurement.c}. */
  public void follow(Connection connection) throws IOException {
    int process = processes.incrementAndGet();
    Map<String, String> elementsByBuffer = new HashMap<>();
    connection.send(new Message().add("process", process));
    while (true) {
      Message record = connection.receive();
      if (record.has("kernel")) {
        times.add(record.text("kernel"), record.number("nanoseconds"));
      } else if (record.has("element")) {
        elementsByBuffer.put(record.text("buffer"), record.text("element"));
      } else {
        readbacks.add(
            new Readbacks.Position(process, record.number("read")),
            elementsByBuffer.getOrDefault(record.text("buffer"), ""),
            record.bytes("data"));
      }
    }
  }

  /** The kernels that were launched, the one that took longest first. */
  public List<String> slowestKernels() {
    return times.kernels();
  }

  public void printReport(PrintStream out) {
    printPrograms(out);
    var kernels = new Table("launches", "device ms", "kernel");
    for (String kernel : times.kernels()) {
      KernelTimes.Total total = times.of(kernel);
      kernels.add(Long.toString(total.launches()), Table.milliseconds(total.nanoseconds()), kernel);
    }
    kernels.print(out);
  }

  public synchronized void printPrograms(PrintStream out) {
    printCounts(out);
    programs.print(out);
  }

  public synchronized void printCounts(PrintStream out) {
    List<String> counts = new ArrayList<>();
    fates.forEach((fate, count) -> counts.add(count + " " + word(fate)));
    if (binaries.get() > 0) {
      counts.add(binaries.get() + " loaded from the host's own binaries");
    }
    out.println(
        counts.isEmpty()
            ? "clj-ptx: no program was built for NVIDIA's OpenCL"
            : "clj-ptx: programs: " + String.join(", ", counts));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public void close() throws IOException {
    readbacks.close();
  }
}
