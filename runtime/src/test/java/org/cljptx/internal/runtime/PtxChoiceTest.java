package org.cljptx.internal.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PtxChoiceTest {
  @ParameterizedTest
  @CsvSource({"sm_70, none", "sm_89, sm_75", "sm_90, sm_90a", "sm_103, sm_100f", "sm_120, sm_90"})
  void takesTheNewestThatRuns(String gpu, String expected) {
    List<String> built = List.of("sm_90", "sm_100f", "sm_75", "sm_90a");
    assertEquals(expected, PtxChoice.best(built, gpu).orElse("none"));
  }
}
