package org.cljptx.internal.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccupancyTest {
  /** The numbers of groups are those of the CUDA toolkit's occupancy calculator. */
  @ParameterizedTest
  @CsvSource({
    "75, 32, 0, 256, 4",
    "75, 40, 20000, 64, 3",
    "80, 33, 0, 96, 16",
    "86, 16, 0, 32, 16",
    "89, 72, 0, 160, 5",
    "90, 32, 6200, 32, 32",
    "90, 65, 0, 1024, 0",
    "90, 168, 0, 100, 3",
    "120, 24, 11800, 64, 7",
  })
  void countsTheGroupsThatFit(int sm, int registers, int sharedBytes, int workItems, int groups) {
    var usage = new Ptxas.Usage(registers, 0, 0, sharedBytes);
    assertEquals(groups, Occupancy.of(sm, usage, workItems).orElseThrow().groups());
  }
}
