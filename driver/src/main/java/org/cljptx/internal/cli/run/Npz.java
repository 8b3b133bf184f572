package org.cljptx.internal.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** NumPy's {@code .npz} format: a ZIP archive with a {@code .npy} file for each named array. */
final class Npz {
  private static final String SUFFIX = ".npy";

  private Npz() {}

  /** The array of that name, or the only one. */
  static Npy read(Path file, String name) throws IOException, Unreadable {
    try (var archive = new ZipFile(file.toFile(), ISO_8859_1)) {
      List<String> names =
          archive.stream()
              .map(ZipEntry::getName)
              .filter(entry -> entry.endsWith(SUFFIX))
              .map(entry -> entry.substring(0, entry.length() - SUFFIX.length()))
              .toList();
      if (names.isEmpty()) {
        throw new Unreadable(
            "it is a ZIP archive or a spreadsheet, with no NumPy array; save it as .npy or .csv");
      } else if (names.size() > 1 && !names.contains(name)) {
        throw new Unreadable(
            "of its arrays (%s), none is called '%s'".formatted(String.join(", ", names), name));
      }
      ZipEntry entry = archive.getEntry((names.size() == 1 ? names.get(0) : name) + SUFFIX);
      try (InputStream array = archive.getInputStream(entry)) {
        return Npy.read(ArrayFiles.readAll(array, entry.getSize()));
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw new Unreadable("it is not a whole .npz archive", e);
    }
  }

  static byte[] toBytes(String name, Npy array) {
    var file = new ByteArrayOutputStream();
    try (var archive = new ZipOutputStream(file)) {
      var entry = new ZipEntry(name + SUFFIX);
      entry.setTime(0); // So that equal arrays give equal files.
      archive.putNextEntry(entry);
      archive.write(array.toBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
