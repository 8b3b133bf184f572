package org.cljptx.internal.llvm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Sizes threads for deep recursion, such as LLVM's. Only the pages that are touched take memory,
 * but {@code ulimit -v} and {@code -d} count them all, so under a limit the stacks share a quarter
 * of it.
 *
 * @param bytes the size of each stack
 * @param count how many of them fit side by side
 */
public record LargeStacks(long bytes, int count) {
  private static final Pattern SOFT_LIMIT =
      Pattern.compile("Max (?:address space|data size) +(\\d{1,18}) ");
  private static final long BUDGET = processLimit() / 4;

  public static LargeStacks of(long wantedBytes) {
    long bytes = Math.min(wantedBytes, BUDGET);
    return new LargeStacks(bytes, (int) Math.min(BUDGET / bytes, Integer.MAX_VALUE));
  }

  public Thread newThread(Runnable task, String name) {
    return new Thread(null, task, name, bytes);
  }

  private static long processLimit() {
    try {
      return SOFT_LIMIT
          .matcher(Files.readString(Path.of("/proc/self/limits")))
          .results()
          .mapToLong(limit -> Long.parseLong(limit.group(1)))
          .min()
          .orElse(Long.MAX_VALUE);
    } catch (IOException notLinux) {
      return Long.MAX_VALUE;
    }
  }
}
