package org.cljptx.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.cljptx.internal.driver.IoErrors;

/**
 * Writes a set of files so that nothing is lost. All are written under temporary names before any
 * is renamed into place, so a failure leaves the older files whole and no partial one behind.
 */
public final class OutputFiles {
  /** The name that stands for standard output. */
  static final String STANDARD_OUTPUT = "-";

  private static final int MAX_LINKS = 40;

  private record Staged(String name, Path temporary, Path target) {}

  private final Terminal terminal;
  private final List<Staged> staged = new ArrayList<>();
  private boolean discarded;

  private OutputFiles(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Writes files by name. If one fails, the command ends with a message and exit status 1. */
  public static void write(Map<String, byte[]> contentsByName, Terminal terminal) {
    OutputFiles files = new OutputFiles(terminal);
    Thread onInterrupt = new Thread(files::discard);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      contentsByName.forEach(files::stage);
      files.commit();
    } finally {
      files.discard();
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private void stage(String name, byte[] contents) {
    Path file = terminal.resolve(name);
    try {
      if (name.equals(STANDARD_OUTPUT) || name.equals("/dev/stdout")) {
        terminal.out().write(contents);
        if (terminal.out().checkError()) {
          throw new CommandFailure("cannot write to standard output");
        }
      } else if (Files.exists(file) && !Files.isRegularFile(file)) {
        // Renaming would replace the device or pipe.
        Files.write(file, contents);
      } else {
        Path temporary = createTemporary(name, followLinks(file));
        Files.write(temporary, contents, StandardOpenOption.WRITE);
        keepPermissions(file, temporary);
      }
    } catch (IOException e) {
      throw failure(name, e);
    }
  }

  private synchronized Path createTemporary(String name, Path target) throws IOException {
    if (discarded) {
      throw new IOException("interrupted");
    }
    // Files.createTempFile would seed a SecureRandom, and make a file that only its owner can read.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = Files.createFile(target.resolveSibling(".clj-ptx-" + unique + ".tmp"));
    staged.add(new Staged(name, temporary, target));
    return temporary;
  }

  private static void keepPermissions(Path older, Path newer) throws IOException {
    var view = Files.getFileAttributeView(newer, PosixFileAttributeView.class);
    if (view != null && Files.exists(older)) {
      view.setPermissions(Files.getPosixFilePermissions(older));
    }
  }

  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private synchronized void commit() {
    for (Staged file : staged) {
      try {
        Files.move(file.temporary(), file.target(), StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        throw failure(file.name(), e);
      }
    }
    staged.clear();
  }

  private synchronized void discard() {
    discarded = true;
    for (Staged file : staged) {
      file.temporary().toFile().delete();
    }
  }

  private static CommandFailure failure(String name, IOException cause) {
    return new CommandFailure("cannot write '" + name + "': " + IoErrors.reason(cause), cause);
  }
}
