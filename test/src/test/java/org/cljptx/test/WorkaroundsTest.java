package org.cljptx.test;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.internal.backend.GpuPasses;
import org.cljptx.internal.backend.pass.Row;
import org.cljptx.internal.backend.workaround.Workaround;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each {@link Workaround} to the table of passes, its reproducers and its documentation. */
class WorkaroundsTest {
  private static final Path ROOT = Path.of(System.getProperty("cljptx.root"));
  private static final int INTERNAL_ERROR = 3;

  /** Its fault needs a module at the address of an earlier one, which no program can arrange. */
  private static final String SHOWS_BY_CHANCE = "cached-annotations";

  @Test
  void thePassesOfThePackageAreDescribedAndCanBeSwitchedOff() {
    for (Row row : GpuPasses.table().rows()) {
      Workaround workaround = classOf(row).getAnnotation(Workaround.class);
      boolean isInPackage = classOf(row).getPackage().equals(Workaround.class.getPackage());
      assertEquals(isInPackage, workaround != null, row.name());
      if (workaround != null) {
        assertEquals(workaround.pass(), row.passName());
        assertFalse(row.isRequired(), row.name());
      }
    }
  }

  @Test
  void theManualDescribesEachAndNoOther() throws IOException {
    List<String> paragraphs =
        Stream.of(Files.readString(ROOT.resolve("docs/workarounds.md")).split("\n\n"))
            .map(paragraph -> paragraph.replace('\n', ' '))
            .toList();
    Map<String, String> documented = new TreeMap<>();
    for (int i = 0; i < paragraphs.size(); i++) {
      if (paragraphs.get(i).startsWith("### ")) {
        documented.put(paragraphs.get(i), paragraphs.get(i + 1));
      }
    }
    Map<String, String> expected = new TreeMap<>();
    workarounds().forEach(each -> expected.put("### `" + each.pass() + "`", summary(each)));
    assertEquals(expected.keySet(), documented.keySet());
    expected.forEach((heading, summary) -> assertEquals(summary, documented.get(heading)));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("reproducers")
  void switchingItOffShowsInItsReproducer(
      String pass, String reproducer, Workaround.Symptom symptom, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> options = new ArrayList<>(List.of(reproducer.split(" ")));
    Path file = ROOT.resolve("test").resolve(options.remove(0));
    String with = compile(file, options);
    options.add("--disable-pass=" + pass);
    if (symptom == Workaround.Symptom.ABORT) {
      options.addAll(0, List.of(System.getProperty("cljptx.launcher"), "-S", file.toString()));
      assertEquals(INTERNAL_ERROR, run(options, folder));
      String log = Files.readString(folder.resolve("log"));
      assertTrue(log.contains("NativeCrash") || log.contains("LlvmException"), log);
    } else if (!pass.equals(SHOWS_BY_CHANCE)) {
      String without = compile(file, options);
      assertNotEquals(with, without);
      if (symptom == Workaround.Symptom.REFUSAL) {
        assertTrue(assembles(with, folder));
        assertFalse(assembles(without, folder));
      }
    }
  }

  static Stream<Arguments> reproducers() {
    return workarounds()
        .flatMap(
            each ->
                Stream.of(each.reproducers())
                    .map(reproducer -> Arguments.of(each.pass(), reproducer, each.symptom())));
  }

  private static Stream<Workaround> workarounds() {
    return GpuPasses.table().rows().stream()
        .<Class<?>>map(WorkaroundsTest::classOf)
        .distinct()
        .flatMap(type -> Stream.ofNullable(type.getAnnotation(Workaround.class)));
  }

  /** A pass with several rows makes them of lambdas. */
  private static Class<?> classOf(Row row) {
    return row.pass().getClass().getNestHost();
  }

  private static String summary(Workaround workaround) {
    return "%s; %s. Reproduce with %s."
        .formatted(
            workaround.tool(),
            workaround.symptom().name().toLowerCase(Locale.ROOT).replace('_', ' '),
            Stream.of(workaround.reproducers())
                .map(reproducer -> "`test/" + reproducer + "`")
                .collect(joining(" or ")));
  }

  private static String compile(Path file, List<String> options) {
    Compilation compilation =
        CljPtx.compile(Source.ofFile(file), CompileOptions.builder().flags(options).build());
    assertTrue(compilation.succeeded(), compilation.diagnostics().toString());
    return compilation.ptx();
  }

  private static boolean assembles(String ptx, Path folder)
      throws IOException, InterruptedException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(directory -> Files.isExecutable(Path.of(directory, "ptxas"))),
        "ptxas is not on PATH");
    Files.writeString(folder.resolve("k.ptx"), ptx);
    return run(List.of("ptxas", "-arch=sm_90", "k.ptx"), folder) == 0;
  }

  private static int run(List<String> command, Path folder)
      throws IOException, InterruptedException {
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start()
        .waitFor();
  }
}
