package org.cljptx.test.differential;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.cljptx.test.generator.Program;

/** Compares programs in this process, and tells its {@link Supervisor} how far it has come. */
final class Worker {
  /** Programs in one file. Which options a seed gets depends on it. */
  static final int BATCH = 10;

  static final String STARTING = "#starting ";
  static final String VERDICT = "#verdict ";

  private final List<Column> columns;
  private final LongFunction<Program> programs;
  private final LongFunction<List<String>> options;
  private final BiConsumer<Comparison, Map<String, Candidate>> onDifference;

  Worker(
      List<Column> columns,
      LongFunction<Program> programs,
      LongFunction<List<String>> options,
      BiConsumer<Comparison, Map<String, Candidate>> onDifference) {
    this.columns = columns;
    this.programs = programs;
    this.options = options;
    this.onDifference = onDifference;
  }

  static long endOfFile(long seed, int batch) {
    return (seed / batch + 1) * batch;
  }

  /** Gives up at a fault on a GPU, after which its driver refuses all work. */
  void run(long from, long to, int batch) {
    try (Devices devices = new Devices()) {
      for (long seed = from; seed < to; seed = endOfFile(seed, batch)) {
        Map<String, Candidate> candidates = new LinkedHashMap<>();
        for (Column column : columns) {
          candidates.put(column.toString(), column.open(devices, options.apply(seed)));
        }
        long end = Math.min(to, endOfFile(seed, batch));
        List<Program> file = LongStream.range(seed, end).mapToObj(programs).toList();
        for (Comparison comparison : Comparison.of(file, run(file, candidates))) {
          Verdict verdict = judge(comparison, candidates);
          if (verdict != Verdict.AGREES) {
            onDifference.accept(comparison, candidates);
          }
          System.out.println(VERDICT + verdict);
        }
      }
    }
  }

  /** Asks NVIDIA's compiler again, with its optimiser off, if it alone disagrees. */
  private static Verdict judge(Comparison comparison, Map<String, Candidate> candidates) {
    if (comparison.agrees()) {
      return Verdict.AGREES;
    }
    String name = Column.NVIDIA.toString();
    Candidate nvidia = candidates.get(name);
    if (nvidia == null || !comparison.without(name).agrees()) {
      return Verdict.DIFFERS;
    }
    Program program = comparison.program();
    Outcome plain =
        run(List.of(program), Column.NVIDIA, nvidia.with(List.of("-cl-opt-disable"))).get(0);
    System.out.println("seed " + program.seed() + ": without NVIDIA's optimiser, " + plain);
    return comparison.without(name).outcomes().containsValue(plain)
        ? Verdict.NVIDIA_OPTIMIZER
        : Verdict.NVIDIA_ALONE;
  }

  /**
   * A single program takes the columns in turn, so that a crash can be blamed on one. So does all
   * with PoCL, whose compiler deletes its files at the signals that other Java threads raise.
   */
  private Map<String, List<Outcome>> run(List<Program> file, Map<String, Candidate> candidates) {
    boolean inTurn = file.size() == 1 || columns.contains(Column.POCL);
    List<List<Outcome>> outcomes =
        (inTurn ? columns.stream() : columns.parallelStream())
            .map(column -> run(file, column, requireNonNull(candidates.get(column.toString()))))
            .toList();
    Map<String, List<Outcome>> results = new LinkedHashMap<>();
    columns.forEach(column -> results.put(column.toString(), outcomes.get(results.size())));
    return results;
  }

  private static List<Outcome> run(List<Program> file, Column column, Candidate candidate) {
    System.out.println(STARTING + column);
    List<Outcome> outcomes = candidate.run(file);
    for (int i = 0; i < file.size(); i++) {
      if (column.isOnGpu() && outcomes.get(i).stage() == Outcome.Stage.FAULTED) {
        System.out.println("seed " + file.get(i).seed() + " in " + column + ": " + outcomes.get(i));
        Runtime.getRuntime().halt(1);
      }
    }
    return outcomes;
  }
}
