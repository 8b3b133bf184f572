package org.cljptx.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher in the surroundings that clusters and shells give it. */
class ProcessLimitTest {
  private static final String KERNELS =
      """
      kernel void ids(global int *p) { p[get_global_id(0) % 4] = get_global_id(0) % 4; }
      kernel void chatter() { for (;;) printf("more\\n"); }
      """;
  private static final String RUN =
      "\"$0\" run k.cl --device cpu --kernel ids --global 256 --local 4 p=zeros:4 --print p";

  @TempDir Path folder;

  @BeforeEach
  void writeKernels() throws IOException {
    Files.writeString(folder.resolve("k.cl"), KERNELS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS='-XX:+UseG1GC -Xmx200m'",
        "_JAVA_OPTIONS='-XX:+UseParallelGC -XX:MaxHeapSize=100m'",
        "echo -XX:+UseG1GC -Xmx100m >options; JDK_JAVA_OPTIONS=@options",
        "ulimit -v 4000000; CLJ_PTX_JAVA_OPTIONS=-XX:ActiveProcessorCount=64",
        "ulimit -d 1000000;"
      })
  void runsUnder(String setting) throws IOException, InterruptedException {
    assertEquals(List.of("0 1 2 3"), shell(setting + " " + RUN));
  }

  /** As in an application, which has neither the launcher's settings nor its crash handlers. */
  @Test
  void launchesInAProcessThatIsBeyondJavaCppsLimit() throws IOException, InterruptedException {
    String options = "-Dorg.bytedeco.javacpp.maxPhysicalBytes=1 -Dcljptx.reportCrashes=false";

    assertEquals(List.of("0 1 2 3"), shell("CLJ_PTX_JAVA_OPTIONS='" + options + "' " + RUN));
  }

  @Test
  void compilesNoMoreFilesAtOnceThanFit() throws IOException, InterruptedException {
    String copies = "for n in 1 2 3 4; do cp k.cl $n.cl; done; ";

    assertEquals(
        List.of("1.ptx", "2.ptx", "3.ptx", "4.ptx"),
        shell(
            copies + "ulimit -v 4000000; \"$0\" -j4 --out-dir out ?.cl && cd out && ls [1-4].ptx"));
  }

  @Test
  void stopsAKernelWhoseOutputNobodyReads() throws IOException, InterruptedException {
    assertEquals(
        List.of("more", "clj-ptx: error: cannot write the kernel's output"),
        shell(
            "ulimit -t 60; \"$0\" run k.cl --device cpu --kernel chatter --global 1 2>log | head -1;"
                + " cat log"));
  }

  /** The lines that a successful script prints, less the JVM's notes on its options. */
  private List<String> shell(String script) throws IOException, InterruptedException {
    Process command =
        new ProcessBuilder("sh", "-c", script, System.getProperty("cljptx.launcher"))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(command.getInputStream().readAllBytes(), UTF_8);

    assertEquals(0, command.waitFor(), output);
    return output.lines().filter(line -> !line.contains("Picked up ")).toList();
  }
}
