package org.cljptx.test.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs trials in a {@link Worker} process, which it replaces whenever one aborts or hangs. */
@Command(name = "test/fuzz/mutate", description = "Compiles mutants of the tests' programs.")
public final class Campaign implements Callable<Integer> {
  /** Processor time, so that a busy machine does not pass for a hang. */
  private static final Duration HANG = Duration.ofSeconds(30);

  /** Damaged bitcode can ask for any amount of memory. */
  private static final long WORKER_KIB = 6 << 20;

  private final Path tests = Path.of(System.getProperty("cljptx.root"), "test");

  @Parameters(index = "0", description = "programs, damage, ir or bitcode")
  private Trials.Kind kind = Trials.Kind.PROGRAMS;

  @Option(names = "--first", description = "The number of the first trial.")
  private long first;

  @Option(names = "--trials", description = "Stop after so many trials.")
  private long trials = Long.MAX_VALUE;

  @Option(names = "--seconds", description = "Stop after this time; by default 600.")
  private long seconds = 600;

  @Option(names = "--findings", paramLabel = "FOLDER", description = "Where findings are saved.")
  private Path findings = tests.resolve("target/fuzz/findings");

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private long finished;
  private long faults;
  private long inputs;
  private long compiled;
  private Duration processorTime = Duration.ZERO;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Campaign())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    Instant start = Instant.now();
    Path evidence = Files.createTempDirectory(Files.createDirectories(findings), "current-");
    ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    try {
      while (goesOn(start)) {
        Process worker = startWorker(evidence);
        var watchdog = new Watchdog(worker);
        var watch = clock.scheduleWithFixedDelay(watchdog::check, 1, 1, TimeUnit.SECONDS);
        try {
          follow(worker, watchdog, evidence, start);
        } finally {
          watch.cancel(false);
          processorTime = processorTime.plus(watchdog.spent);
          worker.destroyForcibly().onExit().join();
        }
      }
    } finally {
      clock.shutdown();
    }
    System.out.printf(
        "%d trials in %d s of processor time: %d inputs, %d through the back end, %d findings%n",
        finished, processorTime.toSeconds(), inputs, compiled, faults);
    return faults == 0 ? 0 : 1;
  }

  private boolean goesOn(Instant start) {
    return finished < trials && Instant.now().isBefore(start.plusSeconds(seconds));
  }

  private Process startWorker(Path evidence) throws IOException {
    return new ProcessBuilder(
            "/bin/sh",
            "-c",
            "ulimit -d " + WORKER_KIB + "; exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Xmx2g",
            "-Xlog:os+thread=off", // The JVM warns while the compiler waits for room for a stack.
            "-XX:ErrorFile=" + evidence.resolve("crash.log"),
            "-XX:-CreateCoredumpOnCrash",
            "-cp",
            System.getProperty("java.class.path"),
            Worker.class.getName(),
            tests.toString(),
            evidence.toString(),
            kind.name(),
            String.valueOf(first + finished))
        .redirectErrorStream(true)
        .start();
  }

  private void follow(Process worker, Watchdog watchdog, Path evidence, Instant start)
      throws IOException {
    long earlierInputs = inputs;
    long earlierCompiled = compiled;
    var log = new StringBuilder();
    BufferedReader lines = worker.inputReader(UTF_8);
    while (goesOn(start)) {
      String line = lines.readLine();
      if (line == null) {
        String end = watchdog.fired ? "hang" : "exit status " + worker.onExit().join().exitValue();
        if (Files.deleteIfExists(evidence.resolve(Judge.READING))) {
          Files.deleteIfExists(evidence.resolve("crash.log"));
        } else {
          save(evidence, end + ": " + log.toString().replaceAll("(?m)^#\\s*", "").strip());
        }
        finished++;
        return;
      }
      List<String> words = List.of(line.split(" "));
      boolean failed = line.startsWith(Worker.FAILED);
      if (!failed && !line.startsWith(Worker.DONE)) {
        log.append(line).append('\n');
        continue;
      }
      if (failed || !log.isEmpty()) {
        save(evidence, log.toString());
      }
      if (failed) {
        worker.getOutputStream().write('\n');
        worker.getOutputStream().flush();
      }
      inputs = earlierInputs + Long.parseLong(words.get(1));
      compiled = earlierCompiled + Long.parseLong(words.get(2));
      finished++;
      log.setLength(0);
      watchdog.reset();
    }
  }

  private void save(Path evidence, String log) throws IOException {
    faults++;
    String name = kind.name().toLowerCase(Locale.ROOT) + "-" + (first + finished);
    Path folder = Files.createDirectories(findings.resolve(name));
    try (Stream<Path> files = Files.list(evidence)) {
      for (Path file : files.toList()) {
        Files.move(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    Files.writeString(folder.resolve("log"), log);
    System.out.println(folder + ": " + log.lines().findFirst().orElse(""));
  }

  /** Ends a worker that spends too long on one trial. */
  private static final class Watchdog {
    private final Process worker;
    private volatile Duration deadline = HANG;
    private volatile Duration spent = Duration.ZERO;
    private volatile boolean fired;

    Watchdog(Process worker) {
      this.worker = worker;
    }

    void reset() {
      deadline = spent.plus(HANG);
    }

    void check() {
      spent = worker.info().totalCpuDuration().orElse(spent);
      if (spent.compareTo(deadline) > 0) {
        fired = true;
        worker.toHandle().destroyForcibly();
      }
    }
  }
}
