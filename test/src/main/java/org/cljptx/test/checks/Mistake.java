package org.cljptx.test.checks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cljptx.test.host.Specimen;

/** What can be left out of a correct program. */
enum Mistake {
  BARRIER(Finding.RACE),
  INITIALIZER(Finding.UNINITIALIZED);

  private static final Pattern WAIT = Pattern.compile("(?m)^(?!#).*?(\\bbarrier\\([^;]*\\)|SYNC);");

  private static final Pattern DECLARATION =
      Pattern.compile("(?m)^ +(?!const |return |else )(?:\\w+ )+\\w+(?:\\[\\w+])*( = [^;]*);");

  private static final Pattern LOCAL_NAME = Pattern.compile("(?:local|LOCAL) \\w+ \\*?(\\w+)");

  private final Finding finding;

  Mistake(Finding finding) {
    this.finding = finding;
  }

  /** What the mistake causes, if it matters. */
  Finding finding() {
    return finding;
  }

  /** Makes it at a random place, if the program has one for it. Lines keep their numbers. */
  Optional<Specimen> makeIn(Specimen correct, SplittableRandom random) {
    String source = correct.source();
    List<MatchResult> places =
        this == BARRIER ? WAIT.matcher(source).results().toList() : initializers(source);
    if (places.isEmpty()) {
      return Optional.empty();
    }
    MatchResult place = places.get(random.nextInt(places.size()));
    String before = source.substring(0, place.start(1));
    String name = "%s-without-%s-%d".formatted(correct.name(), this, before.split("\n", -1).length);
    return Optional.of(
        correct.withSource(
            name,
            before + place.group(1).replaceAll("[^\n]", "") + source.substring(place.end(1))));
  }

  /** Those of private variables, and the assignments to local memory. */
  private static List<MatchResult> initializers(String source) {
    String locals =
        LOCAL_NAME
            .matcher(source)
            .results()
            .map(name -> name.group(1))
            .collect(Collectors.joining("|"));
    Pattern assignment =
        Pattern.compile(
            "(?m)(?:^ +|; )((?:\\*(?:%1$s)|(?:%1$s)\\[[^=;]*]) = [^;]*);".formatted(locals));
    return Stream.concat(
            DECLARATION.matcher(source).results(), assignment.matcher(source).results())
        .filter(place -> isOneExpression(place.group(1)))
        .toList();
  }

  private static boolean isOneExpression(String text) {
    int depth = 0;
    for (int c : text.chars().toArray()) {
      depth += "({".indexOf(c) >= 0 ? 1 : ")}".indexOf(c) >= 0 ? -1 : 0;
      if (c == ',' && depth == 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
