package org.cljptx;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.cljptx.internal.driver.CompilerThreads;

/**
 * The compiler. Any number of threads may call it at once. It never prints and never exits: errors
 * in the sources come back as {@link Compilation#diagnostics}.
 *
 * <pre>{@code
 * Source source = Source.ofText("scale.cl", "kernel void scale(global float *x) { *x *= 2; }");
 * String ptx = CljPtx.compile(source, CompileOptions.defaults()).ptx();
 * }</pre>
 */
public final class CljPtx {
  private CljPtx() {}

  /** Returns the version of clj-ptx, such as {@code 0.1.0}. */
  public static String version() {
    String packaged = CljPtx.class.getPackage().getImplementationVersion();
    return packaged == null ? "unpackaged" : packaged;
  }

  /** Compiles one source. */
  public static Compilation compile(Source source, CompileOptions options) {
    return compile(List.of(source), options);
  }

  /**
   * Compiles sources and links them into one program.
   *
   * @throws IllegalArgumentException if there is no source, or if an output from before linking is
   *     wanted of several
   */
  public static Compilation compile(List<Source> sources, CompileOptions options) {
    Pipeline pipeline = new Pipeline(List.copyOf(sources), options);
    try {
      return CompletableFuture.supplyAsync(pipeline::run, new CompilerThreads()).join();
    } catch (CompletionException e) {
      throw new IllegalStateException("internal error in clj-ptx " + version(), e);
    }
  }
}
