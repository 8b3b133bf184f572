package org.cljptx.test.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.test.generator.Program;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedProgramTest {
  private static final Path REGRESSIONS =
      Path.of(System.getProperty("cljptx.root"), "test", "differential", "regressions");

  private final Devices devices = new Devices();

  @AfterEach
  void closeDevices() {
    devices.close();
  }

  /** Programs on which LLVM or ptxas once went wrong, too delicate to write by hand. */
  static List<Path> regressions() throws IOException {
    try (Stream<Path> files = Files.list(REGRESSIONS)) {
      return files.filter(file -> file.toString().endsWith(".cl")).sorted().toList();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GENERAL", "LOOPS", "BOUNDS"})
  void runsAsBeforeItWasSaved(Program.Kind kind, @TempDir Path folder) {
    Program program = Program.generate(1, kind);
    new SavedProgram(program, Program.COLLECTIVES).write(folder.resolve("saved.cl"));
    SavedProgram saved = SavedProgram.read(folder.resolve("saved.cl"));
    assertEquals(Program.COLLECTIVES, saved.options());
    assertEquals(Program.file(List.of(program)), Program.file(List.of(saved.program())));
    Candidate cpu = Column.CPU_O0.open(devices, List.of());
    assertEquals(cpu.run(program), cpu.run(saved.program()));
  }

  /** Only a GPU shows their faults, but they must not decay where there is none. */
  @ParameterizedTest
  @MethodSource("regressions")
  void aRegressionStillRuns(Path file) {
    Outcome outcome = Column.CPU_O0.open(devices, List.of()).run(SavedProgram.read(file).program());
    assertEquals(Outcome.Stage.FINISHED, outcome.stage(), outcome.text());
  }
}
