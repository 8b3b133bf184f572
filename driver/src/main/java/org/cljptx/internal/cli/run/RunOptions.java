package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cljptx.internal.cli.Subcommands;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Range;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code clj-ptx run}, less the compiler's flags. */
@Command(
    name = "clj-ptx run",
    separator = " ",
    sortOptions = false,
    header = "Compiles a kernel and launches it.%n",
    synopsisHeading = "usage: ",
    customSynopsis =
        "clj-ptx run FILE [COMPILE FLAG]... --global X[,Y[,Z]] [OPTION]... NAME=VALUE...",
    optionListHeading = "%n",
    footer = {
      "",
      "Each parameter of the kernel needs a NAME=VALUE:",
      "  n=1024  pair=7,9      a scalar or a vector",
      "  p={dt=0.1,at=[1,2]}   a struct; a buffer takes several, in quotes",
      "  x=1,2,3               a buffer with these elements",
      "  x=zeros:N             a buffer of N elements; also iota:N and random:N",
      "  x=unset:N             one that nothing has written; the CPU reports its use",
      "  x=@FILE               a buffer or a struct from .npy, .npz, text or raw bytes",
      "  x=raw:@FILE           its bytes, whatever the file holds; also text:@FILE",
      "  x=null                a null pointer",
      "  tile=local:BYTES      memory for a __local pointer",
      "  img=@FILE             an image from a .png, .npy or .npz file",
      "  img=zeros:640x480     an RGBA float image; also iota, random and values",
      "  img=...:r:unorm_int8  either, with OpenCL's channel order and type",
      "  s=normalized,repeat,linear   a sampler (default: clamp_to_edge,nearest)",
      "",
      "'clj-ptx --help' lists the compile flags, under \"Compilation\"."
    })
public final class RunOptions {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)[^=/\\\\.]+=.*");

  @Option(
      names = "--device",
      paramLabel = "cpu|gpu|gpu:N",
      description = "where to run (default: a GPU if there is one)")
  private @Nullable String device;

  @Option(names = "--kernel", paramLabel = "NAME", description = "needed if there are several")
  private @Nullable String kernel;

  @Option(names = "--global", paramLabel = "X[,Y[,Z]]", description = "the number of work-items")
  private @Nullable String global;

  @Option(names = "--local", paramLabel = "X[,Y[,Z]]", description = "the size of a work-group")
  private @Nullable String local;

  @Option(names = "--offset", paramLabel = "X[,Y[,Z]]", description = "the first global id")
  private @Nullable String offset;

  @Option(
      names = "--print",
      paramLabel = "NAME",
      description = "print a buffer or an image on one line")
  private final List<String> printed = new ArrayList<>();

  @Option(
      names = "--save",
      paramLabel = "NAME=FILE",
      description = "write a buffer or an image: .npy, .npz, .csv, .txt, .png or raw bytes")
  private final List<String> saved = new ArrayList<>();

  @Option(names = "--time", description = "report the median time of several launches")
  private boolean timed;

  @Mixin private final CheckOptions checks = new CheckOptions();

  @Option(
      names = {"-h", "--help"},
      description = "print this text")
  private boolean help;

  @Parameters(hidden = true)
  private final List<String> words = new ArrayList<>();

  private RunOptions() {}

  /** A buffer to save, and where. */
  record Save(String name, String file) {}

  public static RunOptions parse(List<String> arguments) {
    RunOptions options = new RunOptions();
    Subcommands.parse(options, arguments);
    return options;
  }

  /** The long name of each option. */
  public static List<String> names() {
    return new CommandLine(new RunOptions())
        .getCommandSpec().options().stream().map(OptionSpec::longestName).toList();
  }

  static String usage() {
    return new CommandLine(new RunOptions()).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  boolean wantsHelp() {
    return help;
  }

  public CpuOptions cpuOptions() {
    return checks.toCpuOptions();
  }

  boolean isTimed() {
    return timed;
  }

  public Optional<String> device() {
    return Optional.ofNullable(device);
  }

  List<String> files() {
    return words.stream().filter(ASSIGNMENT.asMatchPredicate().negate()).toList();
  }

  /** The text of each argument, by its parameter's name. */
  Map<String, String> assignments() {
    Map<String, String> assignments = new LinkedHashMap<>();
    for (String word : words.stream().filter(ASSIGNMENT.asMatchPredicate()).toList()) {
      String[] parts = word.split("=", 2);
      String earlier = assignments.putIfAbsent(parts[0], parts[1]);
      if (earlier != null && ASSIGNMENT.matcher(earlier).matches()) {
        // A shell has made several words of a struct in braces.
        assignments.put(parts[0], earlier + "," + parts[1]);
      } else if (earlier != null) {
        throw new UsageException("'" + parts[0] + "' is given twice");
      }
    }
    return assignments;
  }

  public List<String> printed() {
    return printed;
  }

  List<Save> saved() {
    List<Save> saves = new ArrayList<>();
    for (String text : saved) {
      String[] parts = text.split("=", 2);
      if (parts.length < 2 || parts[1].isEmpty()) {
        throw new UsageException("invalid value in '--save " + text + "': expected NAME=FILE");
      }
      saves.add(new Save(parts[0], parts[1]));
    }
    return saves;
  }

  /** The kernel that is named, or else the only one. */
  public KernelDescription choose(List<KernelDescription> kernels) {
    if (kernel == null && kernels.size() == 1) {
      return kernels.get(0);
    }
    String names = kernels.stream().map(KernelDescription::name).collect(joining(", "));
    String problem = kernel == null ? "--kernel is needed" : "there is no kernel '" + kernel + "'";
    return kernels.stream()
        .filter(candidate -> candidate.name().equals(kernel))
        .findFirst()
        .orElseThrow(() -> new UsageException(problem + "; the program has " + names));
  }

  public long[] globalSize() {
    if (global == null) {
      throw new UsageException("--global is needed: it gives the number of work-items");
    }
    return numbers("--global", global);
  }

  /** Empty if the launch is to choose. */
  public long[] localSize() {
    return numbers("--local", local);
  }

  /** Empty if there is none. */
  public long[] globalOffset() {
    return numbers("--offset", offset);
  }

  Range range() {
    try {
      Range range = Range.of(globalSize());
      range = local == null ? range : range.withLocal(localSize());
      return offset == null ? range : range.withOffset(globalOffset());
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private static long[] numbers(String option, @Nullable String text) {
    if (text == null) {
      return new long[0];
    }
    if (!text.matches("[0-9]{1,18}(,[0-9]{1,18}){0,2}")) {
      throw new UsageException(
          "invalid value in '" + option + " " + text + "': expected 1 to 3 numbers, as in 64,8");
    }
    return Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray();
  }
}
