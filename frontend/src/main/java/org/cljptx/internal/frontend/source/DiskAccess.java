package org.cljptx.internal.frontend.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads source files from the file system. */
final class DiskAccess implements FileAccess {
  private final Path workingDirectory;

  DiskAccess(Path workingDirectory) {
    this.workingDirectory = workingDirectory;
  }

  @Override
  public @Nullable SourceFile read(String path) throws IOException {
    Path file;
    try {
      file = workingDirectory.resolve(path);
    } catch (InvalidPathException e) {
      return null;
    }
    if (!Files.exists(file) || Files.isDirectory(file)) {
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return SourceFile.decode(path, SourceFile.readBytes(in));
    } catch (AccessDeniedException e) {
      throw new IOException("permission denied", e);
    }
  }

  @Override
  public String identity(String path) {
    try {
      return workingDirectory.resolve(path).toRealPath().toString();
    } catch (IOException | InvalidPathException e) {
      return FileAccess.super.identity(path);
    }
  }
}
