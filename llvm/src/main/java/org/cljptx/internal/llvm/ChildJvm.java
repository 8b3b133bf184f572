package org.cljptx.internal.llvm;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.llvm.global.LLVM;
import org.cljptx.internal.memory.Untracked;

/** Starts a short-lived JVM with the LLVM that this one has loaded, for work that may crash. */
public final class ChildJvm {
  /** These would bring along the parent's agents, ports and logging. */
  private static final List<String> INHERITED_OPTIONS =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private ChildJvm() {}

  /**
   * Runs a class that needs only its own module and this one. It leaves no trace of a crash, and
   * its error stream is dropped.
   *
   * @param seconds the processor time after which it is killed
   * @param mebibytes the memory that it may take
   * @throws IOException if there is no shell, or the classes do not lie in plain files
   */
  public static Process start(Class<?> main, int seconds, long mebibytes) throws IOException {
    Llvm.load();
    var builder =
        new ProcessBuilder(
            "/bin/sh",
            "-c",
            "ulimit -c 0; ulimit -t "
                + seconds
                + "; ulimit -d "
                + (mebibytes << 10)
                + "; exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xms32m",
            "-Xss32m",
            "-XX:MaxRAM=" + 2 * mebibytes + "m",
            "-XX:CompressedClassSpaceSize=64m",
            "-Xlog:disable",
            "-XX:+SuppressFatalErrorMessage",
            "-Dorg.bytedeco.javacpp.pathsFirst=true",
            "-Dorg.bytedeco.javacpp.cacheLibraries=false",
            "-Djava.library.path=" + libraryPath(),
            "-cp",
            classPath(List.of(main, ChildJvm.class, Untracked.class, LLVM.class, Loader.class)),
            main.getName());
    INHERITED_OPTIONS.forEach(builder.environment()::remove);
    builder.environment().put("MALLOC_ARENA_MAX", "2"); // Each counts under ulimit -v.
    return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static String libraryPath() {
    return Loader.getLoadedLibraries().values().stream()
        .map(library -> Path.of(library).resolveSibling("").toString())
        .filter(folder -> !folder.isEmpty())
        .distinct()
        .collect(joining(File.pathSeparator));
  }

  /** The property {@code java.class.path} misses what a plug-in or a container has loaded. */
  private static String classPath(List<Class<?>> classes) throws IOException {
    List<String> entries = new ArrayList<>();
    for (Class<?> each : classes) {
      CodeSource source = each.getProtectionDomain().getCodeSource();
      if (source == null || source.getLocation() == null) {
        throw new IOException(each + " has no location");
      }
      try {
        entries.add(new File(source.getLocation().toURI()).getPath());
      } catch (URISyntaxException | IllegalArgumentException e) {
        throw new IOException(each + " is not in a plain file", e);
      }
    }
    return String.join(File.pathSeparator, entries);
  }
}
