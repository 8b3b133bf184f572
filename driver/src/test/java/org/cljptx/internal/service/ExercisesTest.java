package org.cljptx.internal.service;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExercisesTest {
  /** One that is refused would go unnoticed, and leave the later passes cold. */
  @Test
  void everyExerciseCompiles() {
    assertEquals(List.of(), Exercises.train(Path.of("src/main/dist/lib/warm-up.cl")));
  }
}
