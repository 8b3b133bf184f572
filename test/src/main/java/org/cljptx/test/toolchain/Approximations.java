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
  WORST;

  private static final String FILE = "approximations.cl";

  Source source() {
    try (InputStream in = requireNonNull(Approximations.class.getResourceAsStream(FILE))) {
      String choice = "#define WORST " + (this == WORST) + "\n";
      return Source.ofText(FILE, choice + new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
