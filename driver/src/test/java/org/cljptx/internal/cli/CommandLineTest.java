package org.cljptx.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.driver.Flag;
import org.cljptx.internal.driver.Words;
import org.cljptx.runtime.Device;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lit cannot see: exact exit statuses, and the state of files after a failure. */
class CommandLineTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private InputStream stdin = InputStream.nullInputStream();
  @TempDir private Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("k.cl"), "#include \"k.h\"\nkernel void k() {}");
    Files.writeString(folder.resolve("k.h"), "");
    Files.writeString(folder.resolve("bad.cl"), "kernel void k() { nowhere; }");
    Files.writeString(folder.resolve("loop"), "@loop");
    Files.writeString(folder.resolve("flags"), "k.cl");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          ``;                             2; no input files
          k.cl -cl-fast-relaxed-maths;    2; did you mean '-cl-fast-relaxed-math'?
          k.cl -o;                        2; '-o' needs a value
          k.cl -O7;                       2; expected a number from 0 to 3
          k.cl -arch=sm_35;               2; expected sm_50 or a later architecture
          k.cl -cl-std=CL4.0;             2; invalid value in '-cl-std=CL4.0'
          k.cl --abi metal;               2; expected opencl|cuda
          k.cl --emit=ptx,exe;            2; invalid value
          k.cl --emit=ptx,ll -o x;        2; -o names one file
          k.cl bad.cl -c -o x.bc;         2; -o names one file
          k.cl -c -o x.ptx;               2; -c writes only
          k.cl -j 0;                      2; expected a number
          k.cl --ptx-version=6.0;         2; expected a PTX version from 6.2 to 9.0
          k.cl --ptx-version=6.2;         2; sm_75 needs PTX 6.3 or later
          run k.cl;                       2; Try 'clj-ptx run --help'
          k.cl -o ./k.cl;                 2; would overwrite the input 'k.cl'
          k.cl -o k.h;                    2; would overwrite the input 'k.h'
          k.cl ./k.cl --out-dir d;        2; would overwrite another output
          @loop;                          2; nested too deeply
          @flags -o flags;                2; would overwrite the input 'flags'
          @absent;                        2; cannot read response file
          bad.cl;                         1; bad.cl:1:19: error:
          .;                              1; cannot read '.': is a directory
          k.cl -o absent/k.ptx;           1; cannot write 'absent/k.ptx': no such file
          """)
  void refusesAndWritesNothing(String arguments, int status, String message) throws IOException {
    assertEquals(status, run(arguments), this::output);
    assertTrue(output().contains(message), this::output);
    assertEquals(List.of("bad.cl", "flags", "k.cl", "k.h", "loop"), files());
  }

  @Test
  void saysInOneLineWhatTheNativeArchitectureNeeds() {
    assumeTrue(Device.gpus().isEmpty());
    assertEquals(ExitStatus.ERROR, run("k.cl -arch=native"));
    assertTrue(output().matches("clj-ptx: error: no GPU is available: .*\\n"), this::output);
  }

  @Test
  void keepsOlderFilesWhenOneOutputCannotBeWritten() throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Files.writeString(folder.resolve("k.ptx"), "older");
    assertEquals(ExitStatus.ERROR, run("k.cl -MD -MF /dev/full"));
    assertEquals("older", Files.readString(folder.resolve("k.ptx")));
    assertEquals(List.of("bad.cl", "flags", "k.cl", "k.h", "k.ptx", "loop"), files());
  }

  @Test
  void writesThroughLinksButNotOntoAnInput() throws IOException {
    Files.createSymbolicLink(folder.resolve("to-output"), Path.of("target.ptx"));
    Files.createSymbolicLink(folder.resolve("to-input"), Path.of("k.cl"));
    assertEquals(ExitStatus.SUCCESS, run("k.cl -o to-output"), this::output);
    assertTrue(Files.readString(folder.resolve("target.ptx")).contains(".entry k("));
    assertEquals(ExitStatus.USAGE, run("k.cl -o to-input"));
  }

  @Test
  void reportsItsOwnFaultInTwoLines() {
    assumeTrue(!Boolean.getBoolean("cljptx.trace"));
    stdin =
        new InputStream() {
          @Override
          public int read() {
            throw new IllegalStateException("planted");
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };
    assertEquals(ExitStatus.INTERNAL_ERROR, run("-"));
    assertTrue(output().startsWith("clj-ptx: internal error: "), this::output);
    assertEquals(2, output().lines().count());
  }

  @Test
  void helpAndManualNameEveryFlag() throws IOException {
    String manual =
        Files.readString(Path.of(System.getProperty("cljptx.root"), "docs", "command-line.md"));
    assertEquals(ExitStatus.SUCCESS, run("--help"));
    for (Flag flag : Request.FLAGS) {
      assertTrue(output().contains(flag.syntax().usage()), flag::toString);
      flag.syntax().names().forEach(name -> assertTrue(manual.contains("`" + name), name));
    }
  }

  @Test
  void bashCompletesFlagsAndTheirValues() throws IOException {
    assertEquals(ExitStatus.SUCCESS, run("--completion=bash"));
    assertEquals("-cl-fast-relaxed-math", complete("clj-ptx k.cl -cl-fa"));
    assertEquals("cuda", complete("clj-ptx --abi=c"));
    assertEquals("--global", complete("clj-ptx run k.cl --gl"));
    assertEquals("", complete("clj-ptx run k.cl --em"));
  }

  private String complete(String line) throws IOException {
    String call = "COMP_LINE=$0 COMP_POINT=${#0} _clj_ptx; echo \"${COMPREPLY[*]}\"";
    Process bash = new ProcessBuilder("bash", "-c", output() + call, line).start();
    return new String(bash.getInputStream().readAllBytes(), UTF_8).strip();
  }

  private int run(String arguments) {
    PrintStream stream = new PrintStream(printed, true, UTF_8);
    return Main.execute(Words.split(arguments), new Terminal(folder, stdin, stream, stream, false));
  }

  private String output() {
    return printed.toString(UTF_8);
  }

  private List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
