package org.cljptx.internal.cli.run;

import java.util.Optional;

/** A value that names a file: {@code @FILE}, {@code raw:@FILE} or {@code text:@FILE}. */
record FileArgument(String name, Reading reading) {
  /** How the user wants the file read. */
  enum Reading {
    BY_FORMAT,
    RAW,
    TEXT
  }

  static Optional<FileArgument> parse(String text) {
    int at = text.indexOf('@') + 1;
    String name = text.substring(at);
    return switch (text.substring(0, at)) {
      case "@" -> Optional.of(new FileArgument(name, Reading.BY_FORMAT));
      case "raw:@" -> Optional.of(new FileArgument(name, Reading.RAW));
      case "text:@" -> Optional.of(new FileArgument(name, Reading.TEXT));
      default -> Optional.empty();
    };
  }
}
