package org.cljptx.test.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.test.bench.ScratchFolder;
import org.cljptx.test.host.Specimen;

/** Runs a launch under {@code oclgrind-kernel}. */
final class Oclgrind {
  private static final String COMMAND = "oclgrind-kernel";
  private static final int PATIENCE_SECONDS = 60;

  private static final Map<Finding, Pattern> MESSAGES =
      Map.of(
          Finding.RACE, Pattern.compile("data race at"),
          Finding.UNINITIALIZED,
              Pattern.compile("(?i)uninitialized (value|address|index|argument)"),
          Finding.OTHER, Pattern.compile("Invalid (read|write)|divergence detected"));

  private Oclgrind() {}

  static boolean isInstalled() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, COMMAND)));
  }

  /** Empty if it cannot build the program, crashes or does not end, with nothing found by then. */
  static Optional<Report> run(Specimen specimen) throws IOException, InterruptedException {
    try (var scratch = new ScratchFolder()) {
      Files.writeString(scratch.path().resolve("kernel.cl"), specimen.source());
      Files.writeString(scratch.path().resolve("launch.sim"), describe(specimen));
      Path log = scratch.path().resolve("log");
      // Its optimiser would delete many a read of an uninitialised variable.
      Process process =
          new ProcessBuilder(
                  COMMAND,
                  "--data-races",
                  "--uninitialized",
                  "--num-threads",
                  "1",
                  "--build-options",
                  "-w -cl-opt-disable",
                  "launch.sim")
              .directory(scratch.path().toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
      int status = process.destroyForcibly().waitFor();
      String text = Files.readString(log, ISO_8859_1);
      Set<Finding> findings = EnumSet.allOf(Finding.class);
      findings.removeIf(finding -> !requireNonNull(MESSAGES.get(finding)).matcher(text).find());
      boolean hasEnded = status == 0 && !text.contains("FATAL ERROR");
      return Optional.of(new Report(findings, text))
          .filter(report -> hasEnded || !report.isClean());
    }
  }

  private static String describe(Specimen specimen) {
    List<String> lines = new ArrayList<>(List.of("kernel.cl", specimen.kernel()));
    lines.add(triple(specimen.range().global()));
    lines.add(triple(specimen.range().local()));
    specimen.arguments().forEach(argument -> lines.add(describe(argument)));
    return String.join("\n", lines) + "\n";
  }

  private static String triple(List<Long> sizes) {
    return Stream.concat(sizes.stream(), Stream.of(1L, 1L))
        .limit(3)
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  private static String describe(Object argument) {
    if (argument instanceof LocalMemory local) {
      return "<size=" + local.bytes() + " uchar>";
    } else if (argument instanceof Integer value) {
      return "<size=4 int> " + value;
    } else if (argument instanceof Long value) {
      return "<size=8 long> " + value;
    }
    ByteBuffer bytes =
        argument instanceof byte[] value ? ByteBuffer.wrap(value) : (ByteBuffer) argument;
    return IntStream.range(0, bytes.limit())
        .mapToObj(i -> " " + Byte.toUnsignedInt(bytes.get(i)))
        .collect(Collectors.joining("", "<size=" + bytes.limit() + " uchar>", ""));
  }
}
