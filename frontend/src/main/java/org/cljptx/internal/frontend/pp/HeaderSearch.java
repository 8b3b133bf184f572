package org.cljptx.internal.frontend.pp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Finds included files, and reads each of them once. */
final class HeaderSearch {
  /** A file that was found; its {@code identity} is the same by whichever path. */
  record Header(SourceFile file, String identity) {}

  private static final String C_HEADERS =
      " assert.h ctype.h float.h limits.h math.h stdbool.h stddef.h stdint.h stdio.h stdlib.h"
          + " string.h time.h ";
  private static final String CPP_HEADERS =
      " algorithm cassert cmath cstddef cstdint cstdio cstdlib iostream memory string vector ";

  private final FileAccess files;
  private final List<String> directories;
  private final Diagnostics diagnostics;
  private final Map<String, Optional<Header>> headersByPath = new HashMap<>();
  private final Set<String> foundPaths = new LinkedHashSet<>();

  HeaderSearch(FileAccess files, List<String> directories, Diagnostics diagnostics) {
    this.files = files;
    this.directories = new ArrayList<>();
    for (String directory : directories) {
      this.directories.add(
          directory.isEmpty() || directory.endsWith("/") ? directory : directory + "/");
    }
    this.diagnostics = diagnostics;
  }

  /**
   * Looks beside the including file (for a name in quotes), in the {@code -I} folders and, as
   * OpenCL drivers do, in the current folder.
   */
  Optional<Header> find(HeaderName name, String includer) {
    List<String> folders = new ArrayList<>();
    if (!name.angled()) {
      folders.add(includer.substring(0, includer.lastIndexOf('/') + 1));
    }
    folders.addAll(directories);
    folders.add("");
    return findIn(folders, name);
  }

  /** A backslash is mostly a separator from Windows, but may be part of a name. */
  private Optional<Header> findIn(List<String> folders, HeaderName name) {
    Optional<Header> header = findIn(folders, name.path().replace('\\', '/'), name.location());
    return header.isPresent() ? header : findIn(folders, name.path(), name.location());
  }

  private Optional<Header> findIn(List<String> folders, String path, int location) {
    for (String folder : folders) {
      String candidate = path.startsWith("/") ? path : folder + path;
      Optional<Header> header = headersByPath.get(candidate);
      if (header == null) {
        header = read(candidate, location);
        headersByPath.put(candidate, header);
      }
      if (header.isPresent()) {
        return header;
      }
    }
    return Optional.empty();
  }

  /** Returns a file that must exist. Without it, all that follows would give false errors. */
  Header require(HeaderName name, String includer) {
    return require(find(name, includer), name);
  }

  Header requireNext(HeaderName name, String includer) {
    return require(findNext(name, includer), name);
  }

  /** Looks only in the {@code -I} folders after the innermost one that holds the including file. */
  Optional<Header> findNext(HeaderName name, String includer) {
    int own = -1;
    for (int i = 0; i < directories.size(); i++) {
      String directory = directories.get(i);
      if (includer.startsWith(directory)
          && (own < 0 || directory.length() >= directories.get(own).length())) {
        own = i;
      }
    }
    return findIn(directories.subList(own + 1, directories.size()), name);
  }

  private Header require(Optional<Header> header, HeaderName name) {
    if (header.isPresent()) {
      return header.get();
    }
    Span span = Span.at(name.location());
    String language = hostLanguage(name.path());
    throw language == null
        ? diagnostics.fatal(PreprocessorDiagnostic.FILE_NOT_FOUND, span, name.path())
        : diagnostics.fatal(PreprocessorDiagnostic.HOST_HEADER, span, name.path(), language);
  }

  String identity(SourceFile file) {
    return files.identity(file.name());
  }

  List<String> foundPaths() {
    return List.copyOf(foundPaths);
  }

  private Optional<Header> read(String path, int location) {
    try {
      SourceFile file = files.read(path);
      if (file == null) {
        return Optional.empty();
      }
      foundPaths.add(path);
      return Optional.of(new Header(file, files.identity(path)));
    } catch (IOException e) {
      String reason = Objects.requireNonNullElse(e.getMessage(), "input error");
      throw diagnostics.fatal(
          PreprocessorDiagnostic.UNREADABLE_FILE, Span.at(location), path, reason);
    }
  }

  private static @Nullable String hostLanguage(String path) {
    if (path.equals("cuda.h") || path.startsWith("cuda_") || path.startsWith("device_launch_")) {
      return "CUDA";
    }
    if (path.startsWith("CL/") || path.startsWith("OpenCL/")) {
      return "host";
    }
    if (CPP_HEADERS.contains(" " + path + " ")) {
      return "C++";
    }
    return C_HEADERS.contains(" " + path + " ") ? "C library" : null;
  }
}
