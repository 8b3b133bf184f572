package org.cljptx.internal.driver;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The result of running NVIDIA's assembler on some PTX. */
public final class Ptxas {
  /**
   * What a kernel takes: registers and private bytes for each work-item, shared bytes for a group.
   */
  public record Usage(int registers, int spilledBytes, int stackBytes, int sharedBytes) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%d registers, %d bytes spilled, %d bytes of stack, %d bytes of shared memory",
          registers,
          spilledBytes,
          stackBytes,
          sharedBytes);
    }
  }

  /** An error at a line of the PTX. */
  public record Complaint(int line, String message) {}

  /** ptxas is missing, or has refused the PTX or an option. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Pattern COMPLAINT =
        Pattern.compile("(?m)^ptxas module\\.ptx, line (\\d+); (?:error|fatal) *: (.*)");

    private final String architecture;

    private Failure(String message, String architecture) {
      super(message);
      this.architecture = architecture;
    }

    public String architecture() {
      return architecture;
    }

    public List<Complaint> complaints() {
      return COMPLAINT
          .matcher(requireNonNull(getMessage()))
          .results()
          .map(found -> new Complaint(Integer.parseInt(found.group(1)), found.group(2)))
          .toList();
    }
  }

  private static final Pattern WARNING = Pattern.compile("^ptxas (.*; )?warning *:");
  private static final Pattern TARGET = Pattern.compile("(?m)^\\.target (sm_\\w+)(.*, debug)?");

  private final byte[] cubin;
  private final String log;

  private Ptxas(byte[] cubin, String log) {
    this.cubin = cubin;
    this.log = log;
  }

  public static boolean isOnPath() {
    for (String folder : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator)) {
      if (new File(folder, "ptxas").canExecute()) {
        return true;
      }
    }
    return false;
  }

  /** Assembles for a valid architecture, with the options of {@code -Xptxas}. */
  public static Ptxas assemble(String ptx, String architecture, List<String> options) {
    if (!isOnPath()) {
      throw new Failure(
          "ptxas is not on PATH; it comes with the CUDA toolkit, and with conda-forge's"
              + " cuda-nvcc-tools",
          architecture);
    }
    try (var folder = new ToolFolder()) {
      Files.writeString(folder.file("module.ptx"), ptx);
      ToolFolder.Outcome outcome = folder.run(command(ptx, architecture, options));
      // Options such as --version succeed without assembling.
      if (!outcome.succeeded() || !Files.exists(folder.file("module.cubin"))) {
        throw new Failure("ptxas failed:\n" + outcome.log().strip(), architecture);
      }
      return new Ptxas(Files.readAllBytes(folder.file("module.cubin")), outcome.log());
    } catch (IOException e) {
      throw new Failure("cannot run ptxas: " + IoErrors.reason(e), architecture);
    }
  }

  private static List<String> command(String ptx, String architecture, List<String> options) {
    List<String> command =
        new ArrayList<>(
            List.of("ptxas", "-v", "-arch=" + architecture, "module.ptx", "-o", "module.cubin"));
    Matcher target = TARGET.matcher(ptx);
    if (target.find() && target.group(2) != null) {
      command.add("-g");
    } else if (ptx.contains("\t.loc\t")) {
      command.add("-lineinfo");
    }
    command.addAll(options);
    return command;
  }

  public byte[] cubin() {
    return cubin;
  }

  /** The lines of ptxas's warnings. */
  public String warnings() {
    return log.lines().filter(WARNING.asPredicate()).map(line -> line + "\n").collect(joining());
  }

  /** What each entry uses, by its name. */
  public SortedMap<String, Usage> usages() {
    SortedMap<String, Usage> usages = new TreeMap<>();
    Stream.of(log.split("Compiling entry function '"))
        .skip(1)
        .forEach(
            section ->
                usages.put(
                    section.substring(0, section.indexOf('\'')),
                    new Usage(
                        figure(section, "registers"),
                        figure(section, "bytes spill stores"),
                        figure(section, "bytes stack frame"),
                        figure(section, "bytes smem"))));
    return usages;
  }

  /** Returns a line for each kernel, by name, with what ptxas says of it. */
  public String resourceUsage() {
    StringBuilder report = new StringBuilder();
    usages().forEach((entry, usage) -> report.append(entry + ": " + usage + "\n"));
    return report.toString();
  }

  private static int figure(String section, String unit) {
    Matcher found = Pattern.compile("(\\d+) " + unit).matcher(section);
    return found.find() ? Integer.parseInt(found.group(1)) : 0;
  }
}
