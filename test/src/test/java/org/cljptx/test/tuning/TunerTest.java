package org.cljptx.test.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchLayout.Kind;
import org.cljptx.internal.runtime.variants.LaunchLayout.Slot;
import org.cljptx.internal.runtime.variants.Standing;
import org.cljptx.internal.runtime.variants.Workshop;
import org.cljptx.test.fuzz.format.Damage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which variants are made of a kernel {@code k(int a, int b)}, and which of them stay. */
@Timeout(60)
class TunerTest {
  private static final LaunchLayout LAYOUT =
      new LaunchLayout(
          List.of(new Slot(Kind.VALUE, 8, 4), new Slot(Kind.VALUE, 9, 4)),
          new Prospects(
              "k",
              Set.of(0, 1),
              Set.of(),
              false,
              true,
              true,
              true,
              new Prospects.Hints(8, 0, true, true, false)));
  private static final String SIZES = "/local:128/global:1048576/zero-offset";
  private static final long TIME = 200_000;

  private final SimulatedRun.Cache cache = new SimulatedRun.Cache();

  static Argument number(int value) {
    return new Argument.Value(
        ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN).putInt(0, value));
  }

  static Grid grid(long groups, long local, long offset) {
    return new Grid(1, new Extent(groups, 1, 1), new Extent(local, 1, 1), new Extent(offset, 0, 0));
  }

  private static String launch(
      SimulatedRun run, int a, int b, ToLongFunction<Optional<Variant>> time) {
    return run.launch(grid(8192, 128, 0), List.of(number(a), number(b)), time)
        .map(Variant::toString)
        .orElse("general");
  }

  private static String launch(SimulatedRun run, int a, int b) {
    return launch(run, a, b, variant -> variant.isPresent() ? TIME / 2 : TIME);
  }

  /** The shape that wins takes 0.8 of the general code's time, and the others 1.2; 0 is none. */
  private static long time(Optional<Variant> variant, int winningItems) {
    return variant
        .map(each -> each.shape().itemsPerThread() == winningItems ? TIME * 8 / 10 : TIME * 12 / 10)
        .orElse(TIME);
  }

  @Test
  void aKernelThatTakesNoTimeGetsNoVariant() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int i = 0; i < 20; i++) {
        launch(run, 1, 2, variant -> 2_000);
      }
      run.rest();
      assertEquals(List.of(), run.standings());
    }
  }

  @Test
  void anArgumentThatChangesLateGetsACaseAndThenNoMore() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      List<String> last = new ArrayList<>();
      for (int b = 0; b < 20; b++) {
        assertEquals(b < 3, launch(run, 1, b).equals("general"));
        run.rest();
        for (int i = 0; i < 1000; i++) {
          launch(run, 1, b);
        }
        last.add(launch(run, 1, b).replaceFirst("/local.*", ""));
      }
      assertEquals(
          List.of(
              "k/values:0=01000000,1=00000000",
              "k/values:0=01000000,1=01000000",
              "k/values:0=01000000"),
          last.stream().distinct().toList());
      assertEquals(3 * 3, run.standings().size());
    }
  }

  /** A history has no checksum of its own, and another build may have written it. */
  @Test
  void aHistoryThatDoesNotFitIsDropped() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      launch(run, 1, 2);
      run.rest();
      for (int i = 0; i < 200; i++) {
        launch(run, 1, 2);
      }
    }
    byte[] whole = cache.recall();
    var random = new Random(1);
    Set<Boolean> isGeneral = new HashSet<>();
    for (int i = 0; i < Integer.getInteger("mutants", 300); i++) {
      cache.remember(Damage.of(whole, random));
      try (var run = new SimulatedRun(LAYOUT, cache)) {
        isGeneral.add(launch(run, 1, 2).equals("general"));
      }
    }
    assertEquals(Set.of(true, false), isGeneral);
  }

  @Test
  void aSlowVariantIsDroppedThoughItsRivalsAreNotLoaded() throws Exception {
    cache.loads = variant -> variant.shape().itemsPerThread() == 2;
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      while (launch(run, 1, 2, each -> time(each, 0)).equals("general")) {
        run.review();
      }
      for (int i = 0; i < 2000; i++) {
        launch(run, 1, 2, each -> time(each, 0));
      }
      assertEquals(
          List.of(Standing.Status.DROPPED, Standing.Status.PLANNED, Standing.Status.PLANNED),
          run.standings().stream().map(Standing::status).toList());
    }
  }

  @Test
  void theFirstHeatOfARunHasAllThatWereLoadedAtItsStart() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache, new Workshop(1, Duration.ofMinutes(1)), false)) {
      for (int i = 0; i < 1000; i++) {
        launch(run, 1, 2);
      }
      run.review();
      run.awaitCompiler();
    }
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      assertEquals(4, Stream.generate(() -> launch(run, 1, 2)).limit(4).distinct().count());
    }
  }

  @Test
  void launchesThatLastGetTheirVariantsWithinTheRun() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache, new Workshop(1, Duration.ofMinutes(1)), false)) {
      run.compilesAside = true;
      for (int i = 0; i < 400; i++) {
        assertEquals("general", launch(run, 1, 2));
        run.review();
        run.awaitCompiler();
      }
      for (int i = 0; i < 200; i++) {
        launch(run, 1, 2);
      }
      while (launch(run, 1, 2).equals("general")) {
        Thread.sleep(1);
      }
    }
  }

  @Test
  void aVariantThatNoRunHasTimeToCompileIsGivenUp() throws Exception {
    var begun = new AtomicInteger();
    cache.compiler =
        () -> {
          begun.incrementAndGet();
          throw new IllegalStateException("the program has ended");
        };
    List<Integer> counts = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      try (var run = new SimulatedRun(LAYOUT, cache)) {
        run.launch(grid(4, 128, 0), List.of(number(1), number(2)), variant -> TIME);
        run.review();
        run.awaitCompiler();
      }
      counts.add(begun.get());
    }
    assertEquals(List.of(1, 2, 2, 2), counts);
  }

  @Test
  void aCaseThatWasMadeTooEarlyIsReplaced() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int b = 0; b < 2; b++) {
        launch(run, 1, b);
        run.rest();
      }
      assertEquals(3, run.standings().size());
      assertEquals("k/values:0=01000000" + SIZES + "/items:2", launch(run, 1, 0));
    }
  }

  @Test
  void theNumberOfVariantsIsBounded() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int local = 1; local <= 100; local++) {
        run.launch(grid(4, local, 0), List.of(number(1), number(2)), variant -> TIME);
        run.rest();
      }
      assertEquals(4, run.standings().size());
    }
  }

  /** Launches grow shorter, and one in ten is disturbed. */
  @ParameterizedTest
  @CsvSource({"0, general", "1, ''", "2, /items:2", "4, /items:4"})
  void heatsFindTheFastestAndTheNextRunStartsWithIt(int items, String shape) throws Exception {
    String winner = items == 0 ? shape : "k/values:0=01000000,1=02000000" + SIZES + shape;
    var random = new SplittableRandom(items);
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      launch(run, 1, 2);
      run.rest();
      int others = 0;
      for (int i = 0; i < 2000; i++) {
        long scale = (4000L - i) * (random.nextInt(10) == 0 ? 5 : 1);
        others +=
            launch(run, 1, 2, each -> time(each, items) * scale / 4000).equals(winner) ? 0 : 1;
      }
      assertTrue(others < 200, others + " launches were slow");
    }
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int i = 0; i < 100; i++) {
        assertEquals(winner, launch(run, 1, 2));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0 2 1 4 2 0 0", "2, 0 2 1 4 2 2 2", "4, 0 2 1 4 2 4 4"})
  void aKernelWithOneLaunchIsTriedOverRuns(int items, String expected) throws Exception {
    List<String> used = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      try (var run = new SimulatedRun(LAYOUT, cache)) {
        Optional<Variant> variant =
            run.launch(
                grid(8192, 128, 0), List.of(number(1), number(2)), each -> time(each, items));
        used.add(variant.map(each -> each.shape().itemsPerThread()).orElse(0).toString());
        run.rest();
      }
    }
    assertEquals(expected, String.join(" ", used));
  }

  /** Each program's variants come in the order of the programs, of which the last matters most. */
  @Test
  void onlyTheMostPromisingVariantsOfAllProgramsAreLoaded() throws Exception {
    List<SimulatedRun.Cache> caches = Stream.generate(SimulatedRun.Cache::new).limit(10).toList();
    List<Boolean> usesVariant = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      var workshop = new Workshop(1, Duration.ofMinutes(1));
      List<SimulatedRun> programs = new ArrayList<>();
      usesVariant.clear();
      for (SimulatedRun.Cache each : caches) {
        programs.add(new SimulatedRun(LAYOUT, each, workshop, /* loadsAtAnyTime= */ false));
      }
      for (SimulatedRun program : programs) {
        long time = TIME * (10 + usesVariant.size());
        usesVariant.add(!launch(program, 1, 2, variant -> time).equals("general"));
        program.review();
      }
      programs.forEach(SimulatedRun::endProgram);
      workshop.finish();
      workshop.close();
    }
    assertEquals(4, usesVariant.indexOf(true), usesVariant::toString);
    assertEquals(3, usesVariant.lastIndexOf(false), usesVariant::toString);
  }

  /** The end of a run kills the compilers, which then seem to fail. */
  @ParameterizedTest
  @CsvSource({"false, DROPPED", "true, PLANNED"})
  void onlyARealFailureOfTheCompilerDropsAVariant(boolean isCutShort, Standing.Status expected) {
    var workshop = new Workshop(1, Duration.ofMinutes(1));
    cache.compilerFails = true;
    cache.compiler = isCutShort ? workshop::stop : () -> {};
    var run = new SimulatedRun(LAYOUT, cache, workshop, /* loadsAtAnyTime= */ true);
    launch(run, 1, 2, variant -> TIME * 10);
    run.endProgram();
    run.awaitCompiler();
    assertEquals(expected, run.standings().get(0).status());
  }

  @Test
  void oneDisturbedRunDoesNotDropTheLikeliestVariant() throws Exception {
    Optional<Variant> last = Optional.empty();
    for (int i = 0; i < 7; i++) {
      try (var run = new SimulatedRun(LAYOUT, cache)) {
        long slowness = i == 1 ? 3 : 1;
        last =
            run.launch(
                grid(8192, 128, 0),
                List.of(number(1), number(2)),
                each -> slowness * time(each, 2));
        run.rest();
      }
    }
    assertEquals(2, last.orElseThrow().shape().itemsPerThread());
  }

  @Test
  void aSizeThatTakesMostOfTheTimeGetsACaseOfItsOwn() throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int i = 0; i < 12; i++) {
        long groups = i % 2 == 0 ? 8192 : 64;
        run.launch(grid(groups, 128, 0), List.of(number(1), number(2)), variant -> groups);
      }
      launch(run, 1, 2);
      run.rest();
      assertEquals("k/values:0=01000000,1=02000000" + SIZES + "/items:2", launch(run, 1, 2));
    }
  }

  @ParameterizedTest
  @CsvSource({"95, CHOSEN", "105, DROPPED"})
  void passesOfDifferentSizesAreComparedWithTheirLike(long percent, Standing.Status status)
      throws Exception {
    try (var run = new SimulatedRun(LAYOUT, cache)) {
      for (int i = 0; i < 2000; i++) {
        long groups = 1L << (i % 3 * 4);
        run.launch(
            grid(groups, 128, 0),
            List.of(number(1), number(2)),
            variant -> groups * 1000 * (variant.isPresent() ? percent : 100));
        if (i == 10) {
          run.rest();
        }
      }
      Standing standing = run.standings().get(0);
      assertEquals(status, standing.status());
      assertEquals(100.0 / (double) percent, standing.speed().orElseThrow(), 1e-9);
    }
  }

  @Test
  void runsThatDoDifferentWorkDecideNothing() throws Exception {
    for (int groups = 2; groups < 100; groups *= 2) {
      try (var run = new SimulatedRun(LAYOUT, cache)) {
        long time = TIME * groups;
        run.launch(grid(groups, 128, 0), List.of(number(1), number(2)), variant -> time);
        run.rest();
        assertTrue(
            run.standings().stream().allMatch(each -> each.status() == Standing.Status.ON_TRIAL));
      }
    }
  }
}
