package org.cljptx.internal.cli;

import java.util.Locale;
import java.util.Optional;

/** What {@code --emit} and the extension of {@code -o} choose from. */
enum FileKind {
  PTX,
  LL,
  BC,
  JSON,
  CUBIN,
  FATBIN,
  H;

  String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Optional<FileKind> withExtension(String extension) {
    for (FileKind kind : values()) {
      if (kind.extension().equals(extension)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }
}
