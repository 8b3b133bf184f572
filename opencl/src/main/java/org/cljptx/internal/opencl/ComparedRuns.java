package org.cljptx.internal.opencl;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.cljptx.internal.opencl.measure.Comparison;
import org.cljptx.internal.opencl.measure.Ledger;

/** The two runs of {@code exec --compare}. */
record ComparedRuns(Runs runs, Path folder, PrintStream err) {
  /** Takes the ledger for our run, and what to print between that run and the comparison. */
  void run(Ledger ours, Runnable preface) throws IOException, InterruptedException {
    try (var theirs = new Ledger(folder)) {
      err.println("clj-ptx: running with NVIDIA's compiler");
      Runs.End theirEnd = runs.run(theirs, /* compiles= */ false);
      if (theirEnd.signal() != 0 || theirEnd.interrupted()) {
        err.println("clj-ptx: nothing was compared: a signal ended the first run");
        runs.failUnlessSignalled(theirEnd);
        return;
      }
      err.println("clj-ptx: running with clj-ptx");
      if (theirEnd.piped()) {
        err.println(
            "clj-ptx: warning: standard input is a pipe, so this run gets only what the first has"
                + " left; a file is rewound");
      }
      Runs.End ourEnd = runs.run(ours, /* compiles= */ true);
      preface.run();
      boolean dataAgree = Comparison.print(theirs, ours, err);
      err.println("NVIDIA: " + theirEnd.describe() + "; clj-ptx: " + ourEnd.describe());
      if (!dataAgree || theirEnd.status() != ourEnd.status()) {
        runs.failUnlessSignalled(ourEnd);
      }
    }
  }
}
