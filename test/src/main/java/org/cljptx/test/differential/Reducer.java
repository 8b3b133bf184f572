package org.cljptx.test.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cljptx.test.generator.Program;

/**
 * Deletes the lines and blocks of a program that a difference does not need, and finds the pass
 * that makes it.
 */
final class Reducer {
  record Result(Program program, Blame blame) {}

  private Reducer() {}

  /** Keeps the first candidate and the first that departs from it at odds, in the same way. */
  static Result reduce(Comparison comparison, Map<String, Candidate> candidates) {
    List<Outcome> outcomes = List.copyOf(comparison.outcomes().values());
    List<Candidate> all = List.copyOf(candidates.values());
    int other =
        IntStream.range(0, all.size())
            .filter(i -> !outcomes.get(i).equals(outcomes.get(0)))
            .findFirst()
            .orElse(0);
    Program reduced =
        reduce(
            comparison.program(),
            program -> {
              Outcome expected = all.get(0).run(program);
              if (expected.stage() != outcomes.get(0).stage()) {
                return false;
              }
              Outcome actual = all.get(other).run(program);
              return actual.stage() == outcomes.get(other).stage() && !actual.equals(expected);
            });
    return new Result(reduced, Blame.find(reduced, all.get(0), all.get(other)));
  }

  private static Program reduce(Program program, Predicate<Program> stillDiffers) {
    List<String> lines = program.text().lines().toList();
    int before;
    do {
      before = lines.size();
      // Backwards, so that uses go before their declarations.
      for (int last = lines.size() - 1; last >= 0; last--) {
        int first = startOfStatement(lines, last);
        List<String> rest = new ArrayList<>(lines);
        rest.subList(first, last + 1).clear();
        if (isDeletable(lines.get(last)) && stillDiffers.test(program.withText(text(rest)))) {
          lines = rest;
          last = first;
        }
      }
    } while (lines.size() < before);
    return program.withText(text(lines));
  }

  /** A function that lost its last {@code return} would still compile. */
  private static boolean isDeletable(String line) {
    return !line.endsWith("{") && !line.strip().startsWith("return");
  }

  private static int startOfStatement(List<String> lines, int last) {
    int first = last;
    if (lines.get(last).strip().startsWith("}")) {
      do {
        first--;
      } while (indentation(lines.get(first)) > indentation(lines.get(last)));
    }
    return first;
  }

  private static int indentation(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String text(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }
}
