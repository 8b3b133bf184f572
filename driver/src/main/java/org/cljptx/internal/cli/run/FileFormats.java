package org.cljptx.internal.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells files that have a format from raw bytes, by their names and their first bytes. */
final class FileFormats {
  private record Signature(String format, String start) {}

  /** Each is long enough that raw numbers hardly ever begin so. */
  private static final List<Signature> FOREIGN =
      List.of(
          new Signature("a PNG picture, for an image parameter and a name in .png", "\\x89PNG\r\n"),
          new Signature("a JPEG picture", "\\xff\\xd8\\xff[\\xdb\\xe0-\\xef]"),
          new Signature("a GIF picture", "GIF8[79]a"),
          new Signature("a TIFF picture", "II\\*\\x00|MM\\x00\\*"),
          new Signature("a BMP picture", "BM.{4}\\x00{4}..\\x00\\x00[(l|]\\x00{3}"),
          new Signature("a Netpbm picture", "P[1-6]\\s+(#[^\n]*\n)*\\d+\\s+\\d+\\s"),
          new Signature("a WAV or WebP file", "RIFF.{4}(WAVE|WEBP)"),
          new Signature("an HDF5 file", "\\x89HDF\r\n"),
          new Signature("a MATLAB file", "MATLAB \\d"),
          new Signature("a Parquet file", "PAR1\\x15"),
          new Signature("a Python pickle", "\\x80[\\x04\\x05]\\x95.{4}\\x00{4}"),
          new Signature("compressed with gzip", "\\x1f\\x8b\\x08[\\x00\\x08]"),
          new Signature(
              "text in UTF-16, not UTF-8", "(\\xff\\xfe|\\xfe\\xff\\x00)([\t-~]\\x00){2}"));

  /** ASCII in lines, or numbers with separators. One float alone is often four letters. */
  private static final Pattern TEXT =
      Pattern.compile(
          "(\\xef\\xbb\\xbf)?((?=.*[\r\n])[\t\r\n -~]++|(?=.*\\d[,; \t]+[-+.\\d])[-+.\\deE,; \t]++)",
          Pattern.DOTALL);

  private static final int SAMPLE_BYTES = 1024;

  private FileFormats() {}

  static boolean isNamed(String name, String... extensions) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(extensions).anyMatch(extension -> lower.endsWith("." + extension));
  }

  static boolean isNpy(String name, byte[] file) {
    return isNamed(name, "npy") || sample(file).startsWith(Npy.MAGIC);
  }

  static boolean isNpz(String name, byte[] file) {
    return isNamed(name, "npz") || sample(file).startsWith("PK\3\4");
  }

  static boolean isText(String name, byte[] file) {
    return isNamed(name, "csv", "tsv", "txt")
        || (!isNamed(name, "bin", "raw") && TEXT.matcher(sample(file)).matches());
  }

  /** What the file is, if it has a well-known format that no buffer takes. */
  static Optional<String> foreign(byte[] file) {
    String start = sample(file);
    return FOREIGN.stream()
        .filter(each -> Pattern.compile(each.start, Pattern.DOTALL).matcher(start).lookingAt())
        .map(Signature::format)
        .findFirst();
  }

  private static String sample(byte[] file) {
    return new String(file, 0, Math.min(file.length, SAMPLE_BYTES), ISO_8859_1);
  }
}
