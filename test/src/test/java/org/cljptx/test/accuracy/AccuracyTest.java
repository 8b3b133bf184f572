package org.cljptx.test.accuracy;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Toolchain;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The edge inputs and a seeded sample for every function, on the CPU device. */
class AccuracyTest {
  private static final int SAMPLES = 4000;

  @TestFactory
  Stream<DynamicTest> functionsKeepTheirBounds() {
    RuntimeHost cpu = RuntimeHost.cpu();
    Trial trial = new Trial(Toolchain.cljPtx("clj-ptx", cpu), SAMPLES, 1, Optional.empty());
    return Stream.of(Mode.FLOAT, Mode.DOUBLE, Mode.HALF, Mode.REDUCED, Mode.RELAXED, Mode.PRECISE)
        .flatMap(mode -> Claims.of(mode).stream())
        .map(claim -> test(trial, claim))
        .onClose(cpu::close);
  }

  /** The functions that rest most on the measured errors, and take another form without them. */
  @TestFactory
  Stream<DynamicTest> boundsHoldByWhatPtxPromises() {
    RuntimeHost cpu = RuntimeHost.cpu();
    Trial trial = new Trial(Toolchain.worstGpu("clj-ptx", cpu), SAMPLES, 1, Optional.empty());
    return Stream.of(
            claims(Mode.FLOAT, "sinh|rsqrt|pown?|(pow|exp10) \\(whole\\)"),
            claims(Mode.HALF, "sqrt|log"),
            claims(Mode.RELAXED, "log"))
        .flatMap(claims -> claims)
        .map(claim -> test(trial, claim))
        .onClose(cpu::close);
  }

  private static Stream<Claim> claims(Mode mode, String names) {
    return Claims.of(mode).stream().filter(claim -> claim.function().name().matches(names));
  }

  private static DynamicTest test(Trial trial, Claim claim) {
    return dynamicTest(
        claim.mode().title() + ": " + claim.function().name(),
        () -> {
          Verdict verdict = trial.run(claim);
          assertTrue(verdict.holds(), verdict::explanation);
        });
  }
}
