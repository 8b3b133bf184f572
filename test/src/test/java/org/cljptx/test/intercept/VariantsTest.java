package org.cljptx.test.intercept;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Variants under {@code exec}. The stand-in's give wrong results where their facts do not hold. */
class VariantsTest extends InterceptionTest {
  private static final String USUAL =
      "advance/values:2=07000000/local:64/global:256/zero-offset/distinct:0,1/aligned:0,1"
          + "/registers:255\n";

  private static final String GUARDED =
      """
      references: 1, properties: 0, profiling: -7
      switched from 0: references: 1, properties: 2, profiling: 0
      switched from 2: references: 1, properties: 0, profiling: -7
      variants tried: yes
      general code after them: %s
      a wrong wait list: -57
      another value: fails
      an offset: fails
      another global size: fails
      another local size: fails
      another queue: passes
      another GPU: fails
      swapped buffers: passes
      one buffer twice: fails
      adjacent sub-buffers: passes
      adjacent host memory: passes
      unaligned host memory: fails
      equal sub-buffers: fails
      a buffer and its sub-buffer: fails
      equal host memory: fails
      shared virtual memory: fails
      a clone: passes
      a changed clone: fails
      its original: passes
      as before: passes
      all right
      """;

  @BeforeEach
  void makeVariantsFaster() {
    rig.environment.put("DRIVER_VARIANT_TIME", "25000");
  }

  private Rig.Result run(String option, String from, String goal) throws Exception {
    return rig.start("exec", option, Rig.guards(), from, goal).finish();
  }

  /** The second run has no trial, though its host brings only the PTX. */
  @Test
  void aFasterVariantIsGuardedAndKept() throws Exception {
    Rig.Result first = run("--strict", "source", "chosen");
    assertEquals(new Rig.Result(0, GUARDED.formatted("yes"), ""), first);
    assertEquals(
        new Rig.Result(0, GUARDED.formatted("no"), ""), run("--strict", "binary", "chosen"));
    run("--report", "source", "briefly").expectErr(".* 2.00 +chosen  " + USUAL + ".*");
  }

  /** A negative time makes its launch fail. */
  @ParameterizedTest
  @ValueSource(strings = {"60000", "-1"})
  void aWorseVariantIsDroppedForGood(String nanoseconds) throws Exception {
    rig.environment.put("DRIVER_VARIANT_TIME", nanoseconds);
    Rig.Result first = run("--report", "source", "dropped");
    first.expect("variants tried: yes", "all right");
    first.expectErr(".* (0.83|-) +dropped  " + USUAL);
    run("--strict", "source", "briefly").expect("variants tried: no", "all right");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cache", "memory"})
  void aVariantThatCannotBeCompiledAsideWaitsForTheNextRun(String lacking) throws Exception {
    rig.environment.put("DRIVER_LACKS", lacking);
    Rig.Result first = run("--strict", "source", "hindered");
    first.expect("variants tried: no", "all right");
    assertEquals("", first.err());
    run("--strict", "source", "briefly").expect("variants tried: yes", "all right");
  }

  @Test
  void oneOptionTurnsThemOff() throws Exception {
    Rig.Result result =
        rig.start("exec", "--no-variants", "--report", Rig.guards(), "source", "briefly").finish();
    result.expect("properties: 0, profiling: -7", "variants tried: no", "all right");
    assertFalse(result.err().contains("variant"), result.err());
  }
}
