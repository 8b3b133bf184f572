package org.cljptx.test.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the files in {@code test/exec} at -O0 and -O3 on each target that this machine has. {@code
 * -Dexec.filter=REGEX} picks files by their paths.
 */
class ExecutionTest {
  private static final List<Integer> LEVELS = List.of(0, 3);
  private static final int MAX_THREADS = 4;

  private final Path folder = Path.of(System.getProperty("cljptx.root"), "test", "exec");
  private final Pattern filter = Pattern.compile(System.getProperty("exec.filter", ""));
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS));
  private final Queue<GpuProcess> idleProcesses = new ConcurrentLinkedQueue<>();

  @TestFactory
  Stream<DynamicTest> cpu() throws IOException {
    return tests(Target.CPU);
  }

  @TestFactory
  Stream<DynamicTest> uncheckedCpu() throws IOException {
    return tests(Target.UNCHECKED_CPU);
  }

  @TestFactory
  Stream<DynamicTest> optimizedOnCpu() throws IOException {
    return tests(Target.OPTIMIZED_ON_CPU);
  }

  @TestFactory
  Stream<DynamicTest> cuda() throws IOException {
    return tests(Target.CUDA);
  }

  @TestFactory
  Stream<DynamicTest> openCl() throws IOException {
    return tests(Target.OPENCL);
  }

  @AfterEach
  void stop() {
    threads.shutdownNow();
    idleProcesses.forEach(GpuProcess::close);
  }

  private Stream<DynamicTest> tests(Target target) throws IOException {
    if (!target.isAvailable()) {
      return Stream.of(
          dynamicTest(target + " suite", () -> abort("there is no GPU for " + target)));
    }
    List<DynamicTest> tests = new ArrayList<>();
    for (Path path : files()) {
      for (int level : levels(target, path)) {
        String name = folder.relativize(path) + " on " + target + " at -O" + level;
        Future<String> faults = threads.submit(() -> faults(TestFile.read(path), target, level));
        tests.add(dynamicTest(name, () -> requireNone(name, faults.get())));
      }
    }
    return tests.stream();
  }

  private List<Integer> levels(Target target, Path path) {
    if (target == Target.UNCHECKED_CPU) {
      return List.of(3);
    }
    if (target != Target.OPTIMIZED_ON_CPU) {
      return LEVELS;
    }
    return path.startsWith(folder.resolve("optimizer")) ? List.of(3) : List.of();
  }

  private static void requireNone(String name, String faults) {
    if (!faults.isEmpty()) {
      fail(name + faults);
    }
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(path -> path.toString().endsWith(".cl"))
          .filter(path -> filter.matcher(folder.relativize(path).toString()).find())
          .sorted()
          .toList();
    }
  }

  /** Describes the runs whose output is wrong. */
  private String faults(TestFile file, Target target, int level) throws IOException {
    List<TestFile.Run> runs = file.runsOn(target);
    if (runs.isEmpty()) {
      return "";
    }
    if (target.isOnCpu()) {
      return differences(runs, outputsOnCpu(target, file, runs, level));
    }
    GpuProcess idle = idleProcesses.poll();
    GpuProcess process = idle != null ? idle : new GpuProcess(target);
    List<String> outputs = process.run(file.path(), level, runs.size());
    if (outputs.stream().anyMatch(output -> output.contains(Runner.FAILED))) {
      process.close();
    } else {
      idleProcesses.add(process);
    }
    return differences(runs, outputs);
  }

  private static List<String> outputsOnCpu(
      Target target, TestFile file, List<TestFile.Run> runs, int level) {
    List<String> outputs = new ArrayList<>();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (Runner runner = target.open(new PrintStream(output, true, UTF_8))) {
      runner.run(
          file,
          runs,
          level,
          () -> {
            outputs.add(output.toString(UTF_8));
            output.reset();
          });
    }
    return outputs;
  }

  private static String differences(List<TestFile.Run> runs, List<String> outputs) {
    StringBuilder report = new StringBuilder();
    for (int i = 0; i < runs.size(); i++) {
      String expected = String.join("\n", runs.get(i).expected()).stripTrailing();
      String actual =
          outputs.get(i).stripTrailing().lines().map(String::stripTrailing).collect(joining("\n"));
      if (!actual.equals(expected)) {
        report.append("\nline ").append(runs.get(i).line());
        report.append("\n  expected: ").append(expected).append("\n  actual:   ").append(actual);
      }
    }
    return report.toString();
  }
}
