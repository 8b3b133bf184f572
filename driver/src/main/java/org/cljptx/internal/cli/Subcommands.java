package org.cljptx.internal.cli;

import java.util.List;
import org.cljptx.internal.driver.UsageException;
import picocli.CommandLine;

/** Reads the options that a subcommand has beside the compiler's flags. */
public final class Subcommands {
  private Subcommands() {}

  /** Fills the annotated fields of {@code options}, or throws a {@link UsageException}. */
  public static CommandLine parse(Object options, List<String> arguments) {
    CommandLine line =
        new CommandLine(options)
            .setSeparator("=")
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setPosixClusteredShortOptionsAllowed(false);
    try {
      line.parseArgs(arguments.toArray(String[]::new));
      return line;
    } catch (CommandLine.ParameterException e) {
      String message = String.valueOf(e.getMessage());
      throw new UsageException(Character.toLowerCase(message.charAt(0)) + message.substring(1));
    }
  }
}
