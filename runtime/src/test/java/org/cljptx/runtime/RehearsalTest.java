package org.cljptx.runtime;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.api.Test;

class RehearsalTest {
  /** On its own thread, an exception would reach the application's handler and no test. */
  @Test
  void throwsNothing() {
    assertDoesNotThrow(new Rehearsal()::run);
  }
}
