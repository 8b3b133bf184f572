package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.driver.Words;
import org.cljptx.internal.opencl.PlatformSession;

/**
 * Finds a file for a source that a host gives as a string, so that reports and CUDA's tools can
 * name it and show it: the user's own if one has that text, or else a copy.
 */
public final class SourceFiles implements PlatformSession.SourceNamer {
  private static final int SEARCH_DEPTH = 3;
  private static final int MOST_FILES_SEEN = 5000;
  private static final int NAME_DIGITS = 10;

  /** Hosts add a line break or drop one. */
  private static final int MOST_BLANKS_APART = 8;

  private final ProgramCache cache;
  private final Path fallback;
  private final Map<String, List<Path>> sourcesByDirectory = new ConcurrentHashMap<>();

  /** Takes the folder for the copies that the cache does not keep. */
  public SourceFiles(ProgramCache cache, Path fallback) {
    this.cache = cache;
    this.fallback = fallback;
  }

  @Override
  public Path fileFor(byte[] source, String options, String directory) {
    for (String folder : foldersToSearch(options, directory)) {
      for (Path file : sourcesByDirectory.computeIfAbsent(folder, SourceFiles::search)) {
        if (holds(file, source)) {
          return file;
        }
      }
    }
    String name = "program-" + Digests.of(source).substring(0, NAME_DIGITS) + ".cl";
    Optional<Path> kept = cache.keepSource(name, source);
    return kept.isPresent() ? kept.get().toAbsolutePath() : copy(source, fallback.resolve(name));
  }

  /** An installed program's kernels lie beside their headers. */
  private static List<String> foldersToSearch(String options, String directory) {
    List<String> folders = new ArrayList<>(List.of(directory));
    try {
      for (String folder :
          Settings.of(Words.splitBuildOptions(options)).preprocessor().includeDirectories()) {
        folders.add(Path.of(directory).resolve(folder).normalize().toString());
      }
    } catch (UsageException | InvalidPathException wrongOptions) {
      // The build will say so.
    }
    return folders;
  }

  private static Path copy(byte[] source, Path file) {
    try {
      Files.write(file, source);
    } catch (IOException diskFull) {
      file.toFile().delete(); // Reports need only its name.
    }
    return file;
  }

  private static boolean holds(Path file, byte[] source) {
    try {
      return Math.abs(Files.size(file) - source.length) <= MOST_BLANKS_APART
          && text(Files.readAllBytes(file)).equals(text(source));
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1).stripTrailing();
  }

  /** Nearest first, and only so far, as the directory may be a whole disk. */
  private static List<Path> search(String directory) {
    List<Path> sources = new ArrayList<>();
    List<File> level = directory.isEmpty() ? List.of() : List.of(new File(directory));
    int seen = 0;
    for (int depth = 0; depth < SEARCH_DEPTH; depth++) {
      List<File> next = new ArrayList<>();
      for (int i = 0; i < level.size() && seen < MOST_FILES_SEEN; i++) {
        File[] entries = requireNonNullElse(level.get(i).listFiles(), new File[0]);
        seen += entries.length;
        for (File entry : entries) {
          if (entry.getName().endsWith(".cl") && entry.isFile()) {
            sources.add(entry.toPath());
          } else if (!entry.isHidden()) {
            next.add(entry);
          }
        }
      }
      level = next;
    }
    return sources;
  }
}
