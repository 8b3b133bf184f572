package org.cljptx.test.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.runtime.Check;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.test.generator.Program;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Toolchain;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Spoils the optimiser's output as a faulty compiler might, and expects the programs to show it.
 */
class PlantedFaultsTest {
  private static final int MOST_PROGRAMS = 70;

  private final Devices devices = new Devices();
  private final Candidate sound = Column.CPU_O0.open(devices, List.of());

  /** On a GPU only the checksums can show a missing barrier, so races are not looked for. */
  private final RuntimeHost likeAGpu =
      RuntimeHost.cpu(CpuOptions.defaults().withChecks(Set.of(Check.MEMORY)));

  @AfterEach
  void closeDevices() {
    devices.close();
    likeAGpu.close();
  }

  @ParameterizedTest
  @EnumSource
  void findsAFault(PlantedFault fault) {
    firstWrongResult(spoiled(fault));
  }

  @Test
  void namesThePassThatMakesTheFaultyInstruction() {
    Candidate faulty = spoiled(PlantedFault.POINTER_STANDS_STILL);
    Blame blame = Reducer.reduce(firstWrongResult(faulty), inOrder(sound, faulty)).blame();
    assertEquals(Optional.of("pointer-stepping"), blame.guilty(), blame.toString());
  }

  @Test
  void shrinksAProgramAndKeepsItsDifference() {
    Candidate faulty = spoiled(PlantedFault.SHIFT_LOSES_SIGN);
    Comparison found = firstWrongResult(faulty);
    Program reduced = Reducer.reduce(found, inOrder(sound, faulty)).program();
    assertTrue(2 * reduced.text().length() < found.program().text().length(), reduced.text());
    assertEquals(Outcome.Stage.FINISHED, faulty.run(reduced).stage());
    assertNotEquals(sound.run(reduced), faulty.run(reduced));
  }

  private Candidate spoiled(PlantedFault fault) {
    return new Candidate(
        Toolchain.optimizedForGpu("faulty", likeAGpu, fault::plantIn), List.of("-w"));
  }

  /** A program that fails to build, or faults, would prove nothing about the checksums. */
  private Comparison firstWrongResult(Candidate faulty) {
    for (int seed = 0; seed < MOST_PROGRAMS; seed++) {
      Program program = Program.generate(seed);
      Outcome outcome = faulty.run(program);
      var comparison = new Comparison(program, inOrder(sound.run(program), outcome));
      if (outcome.stage() == Outcome.Stage.FINISHED && !comparison.agrees()) {
        return comparison;
      }
    }
    return fail("no program shows the fault");
  }

  private static <T> Map<String, T> inOrder(T sound, T faulty) {
    Map<String, T> both = new LinkedHashMap<>();
    both.put("sound", sound);
    both.put("faulty", faulty);
    return both;
  }
}
