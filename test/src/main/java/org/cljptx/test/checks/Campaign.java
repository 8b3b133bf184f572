package org.cljptx.test.checks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.cljptx.test.bench.Specimens;
import org.cljptx.test.generator.Program;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.host.Specimen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of the campaigns on the CPU device's checks. */
@Command(
    name = "test/checks/run",
    showDefaultValues = true,
    description =
        "Prints false reports, or the faults that Oclgrind finds and the CPU device misses.")
public final class Campaign implements Callable<Integer> {
  private enum Goal {
    CORRECT,
    FAULTY
  }

  /** How a program fared. */
  enum Verdict {
    CLEAN,
    FALSE_REPORT,
    FOUND_BY_BOTH,
    FOUND_BY_NEITHER,
    FOUND_BY_US_ALONE,
    MISSED,
    /** It fails on the program, or finds fault with the correct one too. */
    OCLGRIND_CANNOT_JUDGE
  }

  /** Each takes its turn with the correct programs. None may change a verdict. */
  private static final List<List<String>> VARIANTS =
      List.of(
          List.of("-O0"),
          List.of("-O3"),
          Program.GENERIC_POINTERS,
          Program.COLLECTIVES,
          List.of("-O0", "-cl-std=CL2.0", "-DGENERIC", "-DCOLLECTIVES"),
          List.of("-O0", "-DCOPY"),
          List.of("-O1"));

  @Parameters(description = "correct, or faulty to leave out a barrier or an initialiser.")
  private Goal goal = Goal.CORRECT;

  @Option(
      names = "--kernels",
      description = "Take the benchmark's kernels in turn, not generated programs.")
  private boolean usesKernels;

  @Option(names = "--kind", description = "Generate only one of: ${COMPLETION-CANDIDATES}.")
  private Program.@Nullable Kind kind;

  @Option(names = "--seed", description = "The seed of the first program.")
  private long first;

  @Option(names = "--count", description = "The number of programs.")
  private long count = 100;

  @Option(
      names = "--options",
      split = " ",
      description = "Build options, in place of the usual turns.")
  private @Nullable List<String> options;

  @Option(
      names = "--save",
      paramLabel = "FOLDER",
      description = "Keep the programs that are printed.")
  private @Nullable Path folder;

  @Option(names = "--seconds", description = "Stop after this time.")
  private int seconds = Integer.MAX_VALUE;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final Map<Verdict, Integer> score = new EnumMap<>(Verdict.class);

  public static void main(String[] arguments) {
    System.exit(new Campaign().execute(arguments));
  }

  int execute(String... arguments) {
    return new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true).execute(arguments);
  }

  int countOf(Verdict verdict) {
    return score.getOrDefault(verdict, 0);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (goal == Goal.FAULTY && !Oclgrind.isInstalled()) {
      System.err.println("error: Oclgrind is not installed");
      return 1;
    }
    List<Specimen> kernels =
        Specimens.read(Path.of(System.getProperty("cljptx.root", ""), "test/bench/kernels"));
    Instant deadline = Instant.now().plusSeconds(seconds);
    try (var device = new CheckingDevice()) {
      for (long seed = first; seed < first + count && Instant.now().isBefore(deadline); seed++) {
        Specimen correct =
            usesKernels ? kernels.get((int) (seed % kernels.size())) : generate(seed);
        if (goal == Goal.CORRECT) {
          score.merge(judgeCorrect(correct, seed, device), 1, Integer::sum);
          continue;
        }
        var random = new SplittableRandom(seed);
        for (Mistake mistake : Mistake.values()) {
          Specimen faulty = mistake.makeIn(correct, random).orElse(null);
          if (faulty != null) {
            score.merge(judgeFaulty(correct, faulty, mistake, device), 1, Integer::sum);
          }
        }
      }
    }
    System.out.println(score);
    return countOf(Verdict.FALSE_REPORT) + countOf(Verdict.MISSED) == 0 ? 0 : 1;
  }

  private Verdict judgeCorrect(Specimen correct, long seed, CheckingDevice device)
      throws IOException {
    List<String> flags = options != null ? options : VARIANTS.get((int) (seed % VARIANTS.size()));
    Report ours = device.run(correct, flags);
    if (ours.isClean()) {
      return Verdict.CLEAN;
    }
    show(correct, "a false report with " + flags, ours);
    return Verdict.FALSE_REPORT;
  }

  private Verdict judgeFaulty(
      Specimen correct, Specimen faulty, Mistake mistake, CheckingDevice device)
      throws IOException, InterruptedException {
    Report theirs = Oclgrind.run(faulty).orElse(null);
    if (theirs == null
        || (!theirs.isClean() && Oclgrind.run(correct).filter(Report::isClean).isEmpty())) {
      return Verdict.OCLGRIND_CANNOT_JUDGE;
    }
    Report ours = device.run(faulty, options != null ? options : List.of());
    if (theirs.isClean()) {
      return ours.isClean() ? Verdict.FOUND_BY_NEITHER : Verdict.FOUND_BY_US_ALONE;
    }
    // One mistake has many effects. Where Oclgrind names its cause, so must we.
    boolean namesCause = theirs.findings().contains(mistake.finding());
    if (namesCause ? ours.findings().contains(mistake.finding()) : !ours.isClean()) {
      return Verdict.FOUND_BY_BOTH;
    }
    show(faulty, "we find " + ours.findings() + ", and Oclgrind " + theirs.findings(), theirs);
    return Verdict.MISSED;
  }

  private void show(Specimen specimen, String verdict, Report report) throws IOException {
    System.out.print(specimen.name() + ": " + verdict + "\n" + report.excerpt());
    if (folder != null) {
      Files.writeString(
          Files.createDirectories(folder).resolve(specimen.name() + ".cl"), specimen.source());
    }
  }

  /** Only the general kind has barriers and local memory to leave out. */
  private Specimen generate(long seed) {
    Program.Kind chosen = kind == null && goal == Goal.FAULTY ? Program.Kind.GENERAL : kind;
    Program program = chosen == null ? Program.generate(seed) : Program.generate(seed, chosen);
    var bound = new IdentityHashMap<Program.Argument, Object>();
    return new Specimen(
        "seed-" + seed,
        Program.file(List.of(program)),
        program.kernel(),
        NdRange.of(Program.WORK_ITEMS).withLocal(Program.GROUP_SIZE),
        program.arguments().stream().map(a -> bound.computeIfAbsent(a, Campaign::bind)).toList());
  }

  private static Object bind(Program.Argument argument) {
    if (argument instanceof Program.Value value) {
      return value.value();
    }
    return argument instanceof Program.Buffer buffer
        ? ByteBuffer.wrap(buffer.contents())
        : ByteBuffer.allocate(((Program.Scratch) argument).bytes());
  }
}
