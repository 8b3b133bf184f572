package org.cljptx.internal.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder in which a tool of the CUDA toolkit runs, on files with names of ours. */
public final class ToolFolder implements AutoCloseable {
  /** How a tool ended, and all that it printed. */
  public record Outcome(boolean succeeded, String log) {}

  private final Path folder;

  public ToolFolder() throws IOException {
    folder = Files.createTempDirectory("clj-ptx");
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  public Outcome run(List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.onExit().join().exitValue() == 0, log);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
