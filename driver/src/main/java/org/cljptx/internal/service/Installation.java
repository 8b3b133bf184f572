package org.cljptx.internal.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.CljPtx;
import org.cljptx.internal.opencl.wire.Checksum;

/**
 * An unpacked clj-ptx.
 *
 * @param lib the folder of its jars
 */
public record Installation(Path lib) {
  /** The one whose launcher has started this JVM. */
  public static Installation running() {
    return new Installation(Path.of(System.getProperty("cljptx.lib")));
  }

  /** The library that OpenCL loaders load. */
  public Path openClLibrary() {
    return lib.resolve("exec/libclj-ptx-opencl.so");
  }

  /** The library that they load under {@code --device}. */
  public Path platformLibrary() {
    return lib.resolve("exec/libclj-ptx-platform.so");
  }

  public Path launcher() {
    return lib.resolveSibling("bin/clj-ptx");
  }

  public Path warmUpSource() {
    return lib.resolve("warm-up.cl");
  }

  List<String> workerCommand() {
    return List.of(launcher().toString(), "exec-worker");
  }

  /** The same on the processor time that nothing else wants. */
  List<String> yieldingWorkerCommand() {
    return Stream.concat(
            Stream.of(lib.resolve("exec/yielding").toString()), workerCommand().stream())
        .toList();
  }

  /** Tells this build from any other, as the version would not between releases. */
  String identity() throws IOException {
    var identity = new StringBuilder(CljPtx.version());
    try (Stream<Path> files = Files.list(lib)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        identity.append(' ').append(name);
        if (name.startsWith("clj-ptx") && name.endsWith(".jar")) {
          identity.append(':').append(Checksum.of(Files.readAllBytes(file)));
        }
      }
    }
    return identity.toString();
  }
}
