package org.cljptx.internal.service;

import static org.cljptx.internal.service.Crew.Company.ANY;
import static org.cljptx.internal.service.Crew.Company.VARIANTS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.wire.Connection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrewTest {
  /** A worker whose tasks are orders. Its log is its process's number, and then the order. */
  static final class StandIn {
    private final Semaphore releases = new Semaphore(0);

    public static void main(String[] arguments) {
      var worker = new StandIn();
      Exchange.serve(
          new Connection(System.in, System.out),
          Executors.newCachedThreadPool(),
          request -> worker.obey(Task.from(request)).toMessage());
      System.exit(0);
    }

    private Product obey(Task task) {
      String order = task.flags().get(0);
      boolean isFirstTry = new File(task.directory(), order).mkdir();
      if (order.equals("release")) {
        releases.release();
      } else if (isFirstTry && order.equals("wait")) {
        releases.acquireUninterruptibly();
      } else if (order.equals("crash") || (isFirstTry && order.equals("crash once"))) {
        Runtime.getRuntime().halt(7);
      }
      String log = ProcessHandle.current().pid() + " " + order;
      return new Product(JobResult.object(new byte[0], log), Map.of(), /* repeatable= */ true);
    }
  }

  @TempDir Path folder;

  private final Crew crew =
      new Crew(
          List.of(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-cp",
              System.getProperty("java.class.path"),
              StandIn.class.getName()));

  @AfterEach
  void close() {
    crew.close();
    crew.awaitEnd();
  }

  private Task task(String order) {
    return new Task(Step.BUILD, List.of(), List.of(order), folder.toString(), Job.Target.CUDA);
  }

  private static String processOf(Product product) {
    assertTrue(product.result().succeeded(), product.result().log());
    return product.result().log().replaceAll(" .*", "");
  }

  private CompletableFuture<Product> startWaiting(Crew.Company company)
      throws InterruptedException {
    var waiting = new CompletableFuture<Product>();
    new Thread(() -> waiting.complete(crew.run(task("wait"), company))).start();
    while (!Files.exists(folder.resolve("wait"))) {
      Thread.sleep(10);
    }
    return waiting;
  }

  @Test
  void aVariantRunsBesideABuildAndEachGetsItsOwnResult() throws Exception {
    CompletableFuture<Product> build = startWaiting(VARIANTS);
    String process = processOf(crew.run(task("overtake"), ANY));
    assertEquals(process + " release", crew.run(task("release"), ANY).result().log());
    assertEquals(process + " wait", build.get().result().log());
  }

  @Test
  void twoBuildsDoNotShareAProcess() throws Exception {
    CompletableFuture<Product> build = startWaiting(VARIANTS);
    String second = processOf(crew.run(task("second"), VARIANTS));
    crew.run(task("release"), ANY);
    assertNotEquals(second, processOf(build.get()));
  }

  @ParameterizedTest
  @CsvSource({"VARIANTS,ANY", "ANY,VARIANTS", "ANY,ANY"})
  void aCrashCostsOnlyTheTaskThatCausesIt(Crew.Company innocent, Crew.Company guilty)
      throws Exception {
    CompletableFuture<Product> waiting = startWaiting(innocent);
    assertEquals(
        "internal error: the compiler's process ended with status 7\n",
        crew.run(task("crash"), guilty).result().log());
    assertTrue(waiting.get().result().succeeded());
  }

  @Test
  void aTaskThatCrashesAloneIsNotRepeated() {
    processOf(crew.run(task("earlier"), ANY));
    assertTrue(crew.run(task("crash once"), VARIANTS).isCrash());
  }

  @Test
  void aTaskThatIsKilledIsNotRepeated() throws Exception {
    CompletableFuture<Product> waiting = startWaiting(ANY);
    processOf(crew.run(task("company"), ANY));
    crew.killAll();
    assertTrue(waiting.get().isCrash());
  }
}
