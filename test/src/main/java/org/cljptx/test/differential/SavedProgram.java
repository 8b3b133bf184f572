package org.cljptx.test.differential;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.test.generator.Program;

/**
 * A program on disk, which no change to the generator affects. {@code NAME.cl} has its seed, its
 * options and its source, and {@code NAME.args.gz} a line for each argument.
 *
 * @param options the options that its seed gave to the optimising columns
 */
record SavedProgram(Program program, List<String> options) {
  private static final String SEED = "// Seed: ";
  private static final String OPTIONS = "// Options: ";
  private static final String END_OF_PRELUDE = "// The program:\n";
  private static final HexFormat HEX = HexFormat.of();

  static SavedProgram read(Path source) {
    try (var in =
        new BufferedReader(
            new InputStreamReader(
                new GZIPInputStream(Files.newInputStream(argumentsBeside(source))), UTF_8))) {
      List<Program.Argument> arguments = new ArrayList<>();
      in.lines().forEach(line -> arguments.add(parse(line, arguments)));
      String[] parts = Files.readString(source).split("\n", 3);
      int end = parts[2].indexOf(END_OF_PRELUDE);
      return new SavedProgram(
          new Program(
              Long.parseLong(parts[0].substring(SEED.length())),
              parts[2].substring(0, end),
              parts[2].substring(end + END_OF_PRELUDE.length()),
              arguments),
          List.of(parts[1].substring(OPTIONS.length()).split(" ")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(Path source) {
    try {
      Files.createDirectories(source.toAbsolutePath().getParent());
      Files.writeString(
          source,
          (SEED + program.seed() + "\n" + OPTIONS + String.join(" ", options) + "\n")
              + (program.prelude() + END_OF_PRELUDE + program.text()));
      try (Writer out =
          new OutputStreamWriter(
              new GZIPOutputStream(Files.newOutputStream(argumentsBeside(source))), UTF_8)) {
        for (int i = 0; i < program.arguments().size(); i++) {
          out.write(format(i) + "\n");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path argumentsBeside(Path source) {
    return source.resolveSibling(source.getFileName().toString().replace(".cl", "") + ".args.gz");
  }

  private String format(int index) {
    Program.Argument argument = program.arguments().get(index);
    if (argument instanceof Program.Value value) {
      return format(value);
    }
    // One memory may be passed for several parameters.
    int first = program.arguments().indexOf(argument);
    if (first < index) {
      return "same " + first;
    }
    return argument instanceof Program.Buffer buffer
        ? "buffer " + HEX.formatHex(buffer.contents())
        : "scratch " + ((Program.Scratch) argument).bytes();
  }

  private static String format(Program.Value argument) {
    Object value = argument.value();
    if (value instanceof byte[] bytes) {
      return "bytes " + HEX.formatHex(bytes);
    }
    return value instanceof LocalMemory memory
        ? "local " + memory.bytes()
        : value.getClass().getSimpleName().toLowerCase(Locale.ROOT) + " " + value;
  }

  private static Program.Argument parse(String line, List<Program.Argument> earlier) {
    String[] words = line.split(" ", 2);
    String value = words[1];
    return switch (words[0]) {
      case "same" -> earlier.get(Integer.parseInt(value));
      case "buffer" -> new Program.Buffer(HEX.parseHex(value));
      case "scratch" -> new Program.Scratch(Integer.parseInt(value));
      case "bytes" -> new Program.Value(HEX.parseHex(value));
      case "local" -> new Program.Value(new LocalMemory(Integer.parseInt(value)));
      case "integer" -> new Program.Value(Integer.valueOf(value));
      case "long" -> new Program.Value(Long.valueOf(value));
      default -> throw new IllegalArgumentException("unknown kind of argument: " + words[0]);
    };
  }
}
