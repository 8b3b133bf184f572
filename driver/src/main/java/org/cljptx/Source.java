package org.cljptx;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cljptx.internal.frontend.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * One input of a compilation: LLVM bitcode if its name ends in {@code .bc}, LLVM IR as text if in
 * {@code .ll}, and otherwise OpenCL C. The name appears in diagnostics, and {@code #include "…"}
 * starts its search in the name's folder.
 */
public final class Source {
  private final String name;
  private final byte @Nullable [] contents;

  private Source(String name, byte @Nullable [] contents) {
    this.name = requireNonNull(name, "name");
    this.contents = contents;
  }

  /**
   * Returns a file, to be read when it is compiled. A missing file is a diagnostic then.
   *
   * @throws IllegalArgumentException if it is in another file system, such as a jar
   */
  public static Source ofFile(Path file) {
    return new Source(nameOnDisk(file), null);
  }

  /** Returns a source with the given text. */
  public static Source ofText(String name, String text) {
    return new Source(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Returns a source with the given contents, as a file would hold them. */
  public static Source ofBytes(String name, byte[] contents) {
    return new Source(name, contents.clone());
  }

  /** Returns the name that diagnostics use. */
  public String name() {
    return name;
  }

  /** Tells whether this is LLVM IR, as text or as bitcode. */
  public boolean isIr() {
    return name.endsWith(".bc") || name.endsWith(".ll");
  }

  /** The name of its module: with folders, the output would depend on where the compiler ran. */
  String baseName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** Files go by their names, which in another file system would mean other files. */
  static String nameOnDisk(Path path) {
    if (!path.getFileSystem().equals(FileSystems.getDefault())) {
      throw new IllegalArgumentException(
          "'" + path + "' is not in the default file system; pass contents instead of a path");
    }
    return path.toString();
  }

  boolean isFile() {
    return contents == null;
  }

  byte[] read(Path workingDirectory) throws IOException {
    if (contents != null) {
      return contents;
    }
    try (InputStream in = Files.newInputStream(workingDirectory.resolve(name))) {
      return SourceFile.readBytes(in);
    }
  }
}
