package org.cljptx.internal.opencl;

import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.cljptx.internal.opencl.build.BuildRecord;
import org.cljptx.internal.opencl.build.Builds;
import org.cljptx.internal.opencl.build.Gpu;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.measure.Ledger;
import org.cljptx.internal.opencl.variants.Variants;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/** Has the supervisor run the program, and serves it meanwhile. */
final class Runs {
  /**
   * How a run ended: by a signal, or else with a status.
   *
   * @param interrupted whether the user asked it to end
   * @param piped whether its input was a pipe
   */
  record End(long status, long signal, boolean interrupted, boolean piped, Duration time) {
    String describe() {
      return (signal == 0 ? "exit status " + status : "signal " + signal)
          + String.format(Locale.ROOT, " after %.2f s", time.toMillis() / 1e3);
    }
  }

  private final Session.Options options;
  private final Connection supervisor;
  private final Job.Compiler compiler;
  private final Variants variants;
  private final PrintStream err;

  Runs(
      Session.Options options,
      Connection supervisor,
      Job.Compiler compiler,
      Variants variants,
      PrintStream err) {
    this.options = options;
    this.supervisor = supervisor;
    this.compiler = compiler;
    this.variants = variants;
    this.err = err;
  }

  /** Has {@code exec} end with status 1, unless it is to end by the program's signal. */
  void failUnlessSignalled(End last) throws IOException {
    if (last.signal() == 0) {
      order(new Message().add("action", "exit").add("status", 1));
    }
  }

  /** Runs the program once: with our compiler, or only measured. */
  End run(Ledger ledger, boolean compiles) throws IOException, InterruptedException {
    Path socket = options.folder().resolve("socket");
    long start = System.nanoTime();
    try (var server = new Server(socket, err)) {
      Message run =
          new Message()
              .add("action", "run")
              .add("words", options.commandWords())
              .add("library", options.library().toString())
              .add("socket", socket.toString());
      order(options.compares() ? run.add("at-stake", "nothing was compared") : run);
      var builds = new Builds(compiler, options.policy(), build -> observe(build, ledger));
      Runnable onAttach = compiles ? compiler::prepare : () -> {};
      server.start(new Requests(duties(compiles), builds, ledger, variants, onAttach));
      Message end = supervisor.receive();
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      if (compiles) {
        variants.finish();
      }
      if (measures()) {
        server.drain();
      }
      return new End(
          end.number("status"),
          end.number("signal"),
          end.has("interrupted"),
          end.has("piped"),
          time);
    }
  }

  /** A broken pipe, like the end of its input, means that a signal has ended the supervisor. */
  private void order(Message order) throws EOFException {
    try {
      supervisor.send(order);
    } catch (IOException brokenPipe) {
      throw new EOFException();
    }
  }

  private boolean measures() {
    return options.reports() || options.compares();
  }

  private Message duties(boolean compiles) {
    Message duties =
        new Message()
            .flag("compile", compiles)
            .flag("strict", options.policy().strict())
            .flag("features", options.policy().addsFeatures())
            .flag("vary", compiles && options.makesVariants())
            .flag("time", measures())
            .flag("capture", options.compares());
    Gpu.QUERIES.forEach(query -> duties.add("device-query", query));
    return duties;
  }

  /** A program that neither compiler builds is the host's to report, as it would be without us. */
  private void observe(BuildRecord build, Ledger ledger) {
    if (build.fate() == BuildRecord.Fate.COMPILED) {
      variants.noteCompilation(build.time());
    } else if (build.fate() == BuildRecord.Fate.FELL_BACK) {
      err.println("clj-ptx: NVIDIA's compiler built program " + build.id() + ": " + build.detail());
    } else if (build.fate() == BuildRecord.Fate.FAILED && options.policy().strict()) {
      err.println("clj-ptx: cannot build program " + build.id() + ": " + build.detail());
    }
    if (measures()) {
      ledger.add(build);
    }
    options.dumpFolder().ifPresent(folder -> new Dump(folder).writeOrExplain(build, err));
  }
}
