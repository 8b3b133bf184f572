package org.cljptx.runtime;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The settings of a CPU device. Immutable: each {@code with} method gives a copy. */
public final class CpuOptions {
  private static final int DEFAULT_FAULT_LIMIT = 20;

  private final PrintStream output;
  private final Set<Check> checks;
  private final int faultLimit;
  private final @Nullable Duration timeLimit;

  private CpuOptions(
      PrintStream output, Set<Check> checks, int faultLimit, @Nullable Duration timeLimit) {
    this.output = output;
    this.checks = Collections.unmodifiableSet(checks);
    this.faultLimit = faultLimit;
    this.timeLimit = timeLimit;
  }

  /** All checks, 20 faults a launch, no time limit, and printf to {@code System.out}. */
  public static CpuOptions defaults() {
    return new CpuOptions(System.out, EnumSet.allOf(Check.class), DEFAULT_FAULT_LIMIT, null);
  }

  /** Sets where kernels print. */
  public CpuOptions withOutput(PrintStream output) {
    return new CpuOptions(output, checks, faultLimit, timeLimit);
  }

  /** Chooses the checks. Any choice but the empty one includes {@link Check#MEMORY}. */
  public CpuOptions withChecks(Set<Check> checks) {
    Set<Check> chosen = checks.isEmpty() ? EnumSet.noneOf(Check.class) : EnumSet.of(Check.MEMORY);
    chosen.addAll(checks);
    return new CpuOptions(output, chosen, faultLimit, timeLimit);
  }

  /** Sets how many distinct faults a launch reports. Errors come before warnings. */
  public CpuOptions withFaultLimit(int faultLimit) {
    if (faultLimit <= 0) {
      throw new IllegalArgumentException("the limit on faults must be positive, not " + faultLimit);
    }
    return new CpuOptions(output, checks, faultLimit, timeLimit);
  }

  /** Makes a launch fail once it has run this long, saying where its work-items are. */
  public CpuOptions withTimeLimit(Duration timeLimit) {
    if (timeLimit.isNegative() || timeLimit.isZero()) {
      throw new IllegalArgumentException("the time limit must be positive");
    }
    return new CpuOptions(output, checks, faultLimit, timeLimit);
  }

  /** Where kernels print. */
  public PrintStream output() {
    return output;
  }

  /** The checks that are on. */
  public Set<Check> checks() {
    return checks;
  }

  /** How many distinct faults a launch reports. */
  public int faultLimit() {
    return faultLimit;
  }

  /** How long a launch may run. */
  public Optional<Duration> timeLimit() {
    return Optional.ofNullable(timeLimit);
  }
}
