package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.runtime.Check;
import org.cljptx.runtime.CpuOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set up the CPU device. A GPU ignores them. */
public final class CheckOptions {
  @Option(
      names = "--check",
      paramLabel = "LIST",
      description =
          "what the CPU device checks: all (the default), none, or some of memory, races,"
              + " uninitialized, indices, division, local-memory")
  private String checks = "all";

  @Option(
      names = "--max-faults",
      paramLabel = "N",
      description = "how many distinct faults to report (default: 20)")
  private @Nullable String faultLimit;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "stop a launch on the CPU after this long, and say where it is")
  private @Nullable String timeLimit;

  /** Reads the values of the three options; an empty one was not given. */
  public static CpuOptions parse(String checks, String faultLimit, String timeLimit) {
    var options = new CheckOptions();
    options.checks = checks.isEmpty() ? options.checks : checks;
    options.faultLimit = faultLimit.isEmpty() ? null : faultLimit;
    options.timeLimit = timeLimit.isEmpty() ? null : timeLimit;
    return options.toCpuOptions();
  }

  CpuOptions toCpuOptions() {
    CpuOptions options = CpuOptions.defaults().withChecks(checks());
    if (faultLimit != null) {
      if (!faultLimit.matches("[1-9][0-9]{0,8}")) {
        throw invalid("--max-faults", faultLimit, "a positive number");
      }
      options = options.withFaultLimit(Integer.parseInt(faultLimit));
    }
    if (timeLimit != null) {
      if (!timeLimit.matches("(?=.*[1-9])[0-9]{1,9}(\\.[0-9]{1,9})?")) {
        throw invalid("--time-limit", timeLimit, "a positive number of seconds");
      }
      options = options.withTimeLimit(Duration.parse("PT" + timeLimit + "S"));
    }
    return options;
  }

  private Set<Check> checks() {
    Set<Check> chosen = EnumSet.noneOf(Check.class);
    if (checks.equals("all")) {
      return EnumSet.allOf(Check.class);
    } else if (!checks.equals("none")) {
      Arrays.stream(checks.split(",", -1)).map(this::check).forEach(chosen::add);
    }
    return chosen;
  }

  private Check check(String id) {
    String ids = Arrays.stream(Check.values()).map(Check::id).collect(joining(", "));
    return Arrays.stream(Check.values())
        .filter(check -> check.id().equals(id))
        .findFirst()
        .orElseThrow(() -> invalid("--check", checks, "all, none, or some of " + ids));
  }

  private static UsageException invalid(String option, String value, String expected) {
    return new UsageException(
        "invalid value in '" + option + " " + value + "': expected " + expected);
  }
}
