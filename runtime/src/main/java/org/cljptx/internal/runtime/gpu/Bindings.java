package org.cljptx.internal.runtime.gpu;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.Loader;

/**
 * Loads the native half of bytedeco's bindings so that it needs only a driver for CUDA 12.
 *
 * <p>As published, it also binds CUDA 13's runtime library, of which we call nothing, and calls a
 * function by the name that CUDA 12.8 gave it. So a copy without these two demands is loaded.
 */
final class Bindings {
  private static final String LIBRARY = "jnicudart";
  private static final String CUDA_RUNTIME = "libcudart.so.13";

  private Bindings() {}

  /** Must precede any use of the bindings. It changes nothing if the application has used them. */
  static void load() throws IOException {
    byte[] bytes = published();
    var library = new SharedLibrary(bytes);
    library.dropDependency(CUDA_RUNTIME);
    library.dropSuffix("cuEventElapsedTime", "_v2");
    Path copy = Loader.getCacheDir().toPath().resolve("lib" + LIBRARY + System.nanoTime() + ".so");
    try {
      Files.write(copy, bytes, StandardOpenOption.CREATE_NEW);
      Loader.loadLibrary(cudart.class, new URL[] {copy.toUri().toURL()}, LIBRARY);
    } finally {
      Files.deleteIfExists(copy);
    }
    try {
      Loader.loadGlobal(CUDA_RUNTIME);
    } catch (UnsatisfiedLinkError absent) {
      // It serves only an application that calls the runtime library through the same bindings.
    }
  }

  private static byte[] published() throws IOException {
    var properties = Loader.loadProperties(cudart.class, Loader.loadProperties(), true);
    URL[] places = Loader.findLibrary(cudart.class, properties, LIBRARY);
    if (places.length == 0) {
      throw new IOException("the class path lacks org.bytedeco:cuda for " + Loader.getPlatform());
    }
    try (InputStream input = places[0].openStream()) {
      return input.readAllBytes();
    }
  }
}
