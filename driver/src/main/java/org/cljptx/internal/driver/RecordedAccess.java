package org.cljptx.internal.driver;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Access to files that keeps a record, for dependency files and caches.
 *
 * @param found gets the path of each file that is there
 * @param lookups gets each path that is tried, with the text that is there
 */
public record RecordedAccess(
    FileAccess files, Set<String> found, Map<String, Optional<String>> lookups)
    implements FileAccess {
  @Override
  public @Nullable SourceFile read(String path) throws IOException {
    lookups.putIfAbsent(path, Optional.empty()); // Also if the file is unreadable.
    SourceFile file = files.read(path);
    if (file != null) {
      lookups.put(path, Optional.of(file.text()));
      found.add(path);
    }
    return file;
  }

  @Override
  public String identity(String path) {
    return files.identity(path);
  }
}
