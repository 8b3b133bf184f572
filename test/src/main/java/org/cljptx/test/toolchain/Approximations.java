package org.cljptx.test.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.cljptx.Source;

/** How the stand-ins for the GPU's approximating instructions err. */
public enum Approximations {
  /** They round correctly. */
  BEST,
  /** They err as far as the PTX ISA allows, upwards or downwards. */
  WORST,

  /** The same, but all work-items err alike, as they do on a GPU. */
  REPEATABLE;

  private static final String FILE = "approximations.cl";

  Source source() {
    try (InputStream in = requireNonNull(Approximations.class.getResourceAsStream(FILE))) {
      String choice =
          "#define WORST %b\n#define REPEATABLE %b\n".formatted(this != BEST, this == REPEATABLE);
      return Source.ofText(FILE, choice + new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
