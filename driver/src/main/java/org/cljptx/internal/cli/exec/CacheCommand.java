package org.cljptx.internal.cli.exec;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.cljptx.internal.cli.CommandFailure;
import org.cljptx.internal.cli.ExitStatus;
import org.cljptx.internal.cli.Terminal;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.service.ProgramCache;

/** {@code clj-ptx cache}: shows or clears the programs that {@code exec} has kept. */
public final class CacheCommand {
  private static final double MEBIBYTE = 1 << 20;

  private CacheCommand() {}

  public static int execute(List<String> arguments, Terminal terminal) {
    ProgramCache cache = ProgramCache.of(System.getenv());
    try {
      switch (String.join(" ", arguments)) {
        case "" -> show(cache, terminal);
        case "clear", "--clear" -> cache.clear();
        case "--help", "-h" ->
            terminal
                .out()
                .println(
                    "usage: clj-ptx cache [clear]\n\nShows or clears the cache of 'clj-ptx exec'.");
        default -> throw new UsageException("'cache' takes no argument but 'clear'");
      }
    } catch (IOException e) {
      throw new CommandFailure("cannot use '" + cache.folder() + "': " + IoErrors.reason(e), e);
    }
    return ExitStatus.SUCCESS;
  }

  private static void show(ProgramCache cache, Terminal terminal) throws IOException {
    ProgramCache.Usage usage = cache.usage();
    terminal
        .out()
        .printf(
            Locale.ROOT,
            "%s: %d programs, %.1f of at most %.0f MiB%n",
            cache.folder(),
            usage.entries(),
            (double) usage.bytes() / MEBIBYTE,
            (double) cache.limit() / MEBIBYTE);
  }
}
