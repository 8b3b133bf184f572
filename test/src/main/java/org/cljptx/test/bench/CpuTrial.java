package org.cljptx.test.bench;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.test.bench.WorkloadParser.Scale;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Host;
import org.cljptx.test.opencl.OpenClDevice;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;

/**
 * Runs workloads on one way of using the processor, in a process of its own, so that all of that
 * process's time and memory can be charged to it.
 */
final class CpuTrial {
  /** What runs the kernels. */
  enum Subject {
    POCL,
    OCLGRIND,
    UNCHECKED,
    CHECKED;

    boolean compilesAtFirstLaunch() {
      return this == POCL || this == UNCHECKED;
    }
  }

  /**
   * What a launch took.
   *
   * @param nanoseconds of processor time, over all threads
   * @param extraBytes the most resident memory, beyond that before the launch
   */
  record Cost(double nanoseconds, long extraBytes) {}

  /** The clock of processor time ticks 100 times a second. */
  private static final Duration LEAST_TIME = Duration.ofMillis(200);

  private static final Path SELF = Path.of("/proc/self");

  private final Path folder;

  /** The results stay in {@code folder}. */
  private CpuTrial(Path folder) {
    this.folder = folder;
  }

  static CpuTrial run(Subject subject, Scale scale, List<Source> sources, Path scratch)
      throws IOException, InterruptedException {
    Path folder = Files.createDirectory(scratch.resolve(subject + "-" + scale));
    for (Source source : sources) {
      Files.writeString(folder.resolve(source.name() + ".cl"), source.text());
    }
    List<String> command = new ArrayList<>();
    if (subject == Subject.OCLGRIND) {
      command.addAll(List.of("oclgrind", "--data-races", "--uninitialized"));
      command.addAll(List.of("--log", folder.resolve("log").toString()));
    }
    // The second compiler of the JVM would still be at work, and be charged, during the launches.
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:ErrorFile=" + folder.resolve("crash.log"),
            "-cp",
            System.getProperty("java.class.path"),
            CpuTrial.class.getName(),
            subject.name(),
            scale.name(),
            folder.toString()));
    command.addAll(sources.get(0).options());
    ProcessBuilder child = OpenClDevice.withSameDrivers(new ProcessBuilder(command).inheritIO());
    child.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    if (subject == Subject.CHECKED && scale == Scale.CPU) {
      // Otherwise what one launch has freed stays resident, and hides what the next one takes.
      child.environment().put("MALLOC_MMAP_THRESHOLD_", "65536");
    }
    // A process takes each source away as it starts on it, so the next one resumes after a crash.
    int left = sources.size();
    for (int before = left + 1; left > 0 && left < before; ) {
      before = left;
      child.start().waitFor();
      left = KernelFiles.readFolder(folder, List.of()).size();
    }
    return new CpuTrial(folder);
  }

  /** Empty if the workload failed. */
  Optional<Cost> cost(Workload workload) throws IOException {
    Path file = folder.resolve(workload.name() + ".cost");
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    List<String> lines = Files.readAllLines(file);
    return Optional.of(new Cost(Double.parseDouble(lines.get(0)), Long.parseLong(lines.get(1))));
  }

  ByteBuffer output(Workload workload, Argument.Array array) throws IOException {
    return ByteBuffer.wrap(Files.readAllBytes(fileOf(workload, array)))
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  private Path fileOf(Workload workload, Argument.Array array) {
    return folder.resolve(workload.name() + "." + array.name() + ".bin");
  }

  /** Takes the subject, the scale, the folder of kernels, and their build options. */
  public static void main(String[] arguments) throws IOException {
    var trial = new CpuTrial(Path.of(arguments[2]));
    Subject subject = Subject.valueOf(arguments[0]);
    Toolchain toolchain = open(subject);
    List<String> options = List.of(arguments).subList(3, arguments.length);
    for (Source source : KernelFiles.readFolder(trial.folder, options)) {
      Files.delete(trial.folder.resolve(source.name() + ".cl"));
      try (Executable program = toolchain.build(source).orElseThrow()) {
        trial.measure(
            WorkloadParser.parse(source, Scale.valueOf(arguments[1])),
            subject,
            toolchain.host(),
            program);
      } catch (RuntimeException e) {
        System.err.println(source.name() + " on " + toolchain.name() + ": " + e.getMessage());
      }
    }
    System.exit(0);
  }

  private static Toolchain open(Subject subject) {
    return switch (subject) {
      case POCL -> Toolchain.vendor("PoCL", OpenClDevice.pocl().orElseThrow());
      case OCLGRIND -> Toolchain.vendor("Oclgrind", OpenClDevice.oclgrind().orElseThrow());
      case UNCHECKED -> Toolchain.cljPtx("--check=none", RuntimeHost.uncheckedCpu());
      case CHECKED -> Toolchain.cljPtx("all checks", RuntimeHost.cpu());
    };
  }

  private void measure(Workload workload, Subject subject, Host host, Executable program)
      throws IOException {
    var staging = new Staging();
    try (var data = new DeviceData(workload, host, staging)) {
      data.restore(Argument.Role.OUT);
      data.restore(Argument.Role.INOUT);
      Files.writeString(SELF.resolve("clear_refs"), "5");
      long resident = memory("VmRSS");
      Duration start = processorTime();
      data.launchAgain(program);
      Duration first = processorTime().minus(start);
      long extra = Math.max(memory("VmHWM") - resident, 0);
      save(workload, data.outputs(staging));
      boolean isEnough = first.compareTo(LEAST_TIME) >= 0 && !subject.compilesAtFirstLaunch();
      double nanoseconds = isEnough ? first.toNanos() : meanTime(() -> data.launchAgain(program));
      Files.writeString(folder.resolve(workload.name() + ".cost"), nanoseconds + "\n" + extra);
    }
  }

  private void save(Workload workload, List<ByteBuffer> outputs) throws IOException {
    for (int i = 0; i < outputs.size(); i++) {
      try (var file =
          FileChannel.open(fileOf(workload, workload.outputs().get(i)), CREATE, WRITE)) {
        file.write(outputs.get(i));
      }
    }
  }

  private static double meanTime(Runnable launch) {
    Duration start = processorTime();
    for (int launches = 1; ; launches++) {
      launch.run();
      Duration total = processorTime().minus(start);
      if (total.compareTo(LEAST_TIME) >= 0) {
        return (double) total.toNanos() / launches;
      }
    }
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private static long memory(String field) throws IOException {
    Matcher line =
        Pattern.compile(field + ":\\s*(\\d+) kB").matcher(Files.readString(SELF.resolve("status")));
    return Long.parseLong(line.results().findFirst().orElseThrow().group(1)) << 10;
  }
}
