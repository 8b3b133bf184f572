package org.cljptx.test.intercept;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cljptx.runtime.Device;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.opencl.OpenClBuffer;
import org.cljptx.test.opencl.OpenClDevice;
import org.junit.jupiter.api.Test;

/** Runs the scenarios of {@code platform_host.c} under {@code exec --device}. */
class PlatformTest extends InterceptionTest {
  private static final String API =
      "buffers mappings images events linking threads mistakes repeats";
  private static final int KILLED_BY_SEGV = 128 + 11;
  private static final int KILLED_BY_ALARM = 128 + 14;

  private Rig.Running start(String device, String scenarios) throws IOException {
    List<String> words = new ArrayList<>(List.of("exec", "--device", device, Rig.platformHost()));
    words.addAll(List.of(scenarios.split(" ")));
    return rig.start(words.toArray(String[]::new));
  }

  private void assertApiWorks(String device) throws Exception {
    Rig.Result result = start(device, API + " printing").finish();
    assertEquals(API.replace(' ', '\n') + "\nkernel 8\nprinting\n", result.out(), result.err());
    assertEquals(0, result.status(), result.err());
    result.expectErr(
        "(clj-ptx: note: [^\n]*\n)*clj-ptx: note: clEnqueueNDRangeKernel gives"
            + " CL_INVALID_KERNEL_ARGS: argument 2 of 'add' is not set(.*clj-ptx: note: [^\n]*\n)*");
  }

  @Test
  void theApiWorksOnTheCpuDeviceWithNoFalseReport() throws Exception {
    assertApiWorks("cpu");
    assertEquals(List.of(), Rig.list(rig.folder.resolve("tmp")));
  }

  @Test
  void theApiWorksOnAGpu() throws Exception {
    assumeFalse(Device.gpus().isEmpty(), "no GPU");
    rig.environment.remove("LD_LIBRARY_PATH");
    assertApiWorks("cuda");
  }

  @Test
  void theRehearsalLeavesNoTraceOnTheGpu() throws Exception {
    rig.useStandInForCuda();
    Rig.Result result = start("cuda", "single undisturbed").finish();
    assertEquals("single\nundisturbed\n", result.out(), result.err());
    assertEquals("", result.err());
  }

  @Test
  void aMissingGpuIsAnError() throws Exception {
    assumeTrue(Device.gpus().isEmpty(), "there is a GPU");
    Rig.Result result = start("cuda", "buffers").finish();
    result.expect("not (clGetPlatformIDs");
    result.expectErr("clj-ptx: error: .*driver.*1 error and 0 warnings\n");
  }

  @Test
  void loadersFindItAloneAndReadNoTemporaryFile() throws Exception {
    Rig.Result result =
        rig.start("exec", "--device=cpu", Rig.host(), "clj-ptx", "variable", "OCL_ICD_VENDORS")
            .finish();
    result.expect("platforms: 1\n", "/lib/exec/libclj-ptx-platform.so\n");
  }

  @Test
  void faultsQuoteTheSourceAndFailTheRunButNotTheProgram() throws Exception {
    rig.useSystemLoader();
    Rig.Result result = start("cpu", "overrun unwritten trespass guises").finish();
    assertEquals("overrun\nunwritten\ntrespass\nguises\n", result.out());
    String quote = "[^|]* 2 \\| out\\[get_global_id\\(0\\)] = [^\n]*\n";
    result.expectErr(
        "clj-ptx: error: \\S*\\.cl:2: out-of-bounds write"
            + quote
            + "clj-ptx: error: \\S*\\.cl:2: uninitialised value"
            + quote
            + "clj-ptx: error: [^\n]*read-only"
            + quote
            + "clj-ptx: error: [^\n]*mapped"
            + quote
            + "clj-ptx: error: [^\n]*data race between commands"
            + quote
            + "clj-ptx: 5 errors and 0 warnings\n");
    assertEquals(1, result.status());
  }

  @Test
  void kernelsShareTheVariablesOfTheirProgram() throws Exception {
    Rig.Result result = start("cpu", "sharing").finish();
    assertEquals("sharing\n", result.out(), result.err());
    assertEquals("", result.err());
  }

  @Test
  void aLaunchSurvivesOverrunsButNotForEver() throws Exception {
    Rig.Result result = start("cpu", "straying searching").finish();
    assertEquals("straying\nsearching\n", result.out(), result.err());
    result.expectErr(
        ".*:4: out-of-bounds read of 16 bytes at offset 240 of global buffer 'in'"
            + ".*:2: out-of-bounds read.*clj-ptx: 4 errors and 0 warnings\n");
    assertTrue(result.err().contains(":5: out-of-bounds write of 4 bytes at offset 256"));
    assertTrue(result.err().contains("at offset -4 of local variable 't'"));
  }

  @Test
  void reportsFollowLineDirectivesAndFindFilesBesideHeaders() throws Exception {
    Path installed = Files.createDirectory(rig.folder.resolve(".installed"));
    Files.writeString(
        installed.resolve("k.cl"), "kernel void k(global int *a, global int *b) { b[-3] = 3; }\n");
    Rig.Result result = start("cpu", "labels").finish();
    result.expectErr(
        "clj-ptx: error: gone/a.cl:41: [^|]* 41 \\| b\\[-1] = 1; }\n"
            + "clj-ptx: error: \\S*:2: [^|]* 2 \\| b\\[-2] = 2;\n"
            + "clj-ptx: error: \\S*/.installed/k.cl:1: .*"
            + " 1 \\| \\.\\.\\. b\\[-4] = 4; \\.\\.\\.\n"
            + "clj-ptx: 4 errors and 0 warnings\n");
  }

  @Test
  void theHostKeepsItsSignalsChildrenAndEnd() throws Exception {
    Rig.Result result = start("cpu", "undisturbed forking crash").finish();
    assertEquals("undisturbed\nforking\n", result.out(), result.err());
    assertEquals(KILLED_BY_SEGV, result.status());
  }

  @Test
  void aHostThatIsKilledWithinACommandEndsInSilence() throws Exception {
    Rig.Result result = start("cpu", "interrupted").finish();
    assertEquals("", result.out() + result.err());
    assertEquals(KILLED_BY_ALARM, result.status());
  }

  /** It is an orphan, and only this test's has its socket in this folder. */
  private ProcessHandle platformProcess() {
    return ProcessHandle.allProcesses()
        .filter(process -> Rig.Running.commandLine(process).contains("exec-platform"))
        .filter(process -> Rig.Running.commandLine(process).contains(rig.folder.toString()))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aDeadPlatformFailsCallsAndTheRun() throws Exception {
    Rig.Running running = start("cpu", "pausing");
    running.readUntil("paused");
    platformProcess().destroyForcibly();
    Rig.Result result = running.finish();
    assertEquals("pausing\n", result.out());
    result.expectErr("clj-ptx: error: the platform's process has died.*");
    assertEquals(1, result.status());
  }

  @Test
  void aDeadSessionFailsTheRun() throws Exception {
    Rig.Running running = start("cpu", "pausing");
    running.readUntil("paused");
    ProcessHandle platform = platformProcess();
    running.descendants("exec-session").forEach(ProcessHandle::destroyForcibly);
    while (!Rig.Running.commandLine(platform).isEmpty()) {
      Thread.sleep(10);
    }
    Rig.Result result = running.finish();
    assertEquals("pausing\n", result.out());
    result.expectErr("clj-ptx: error: the platform has failed: the compile server has gone\n");
    assertEquals(1, result.status());
  }

  @Test
  void aPlatformThatDoesNotStartFailsTheRun() throws Exception {
    Rig.Result result =
        rig.shell(
            "\"$0\" exec --device cpu sh -c 'CLJ_PTX_JAVA_OPTIONS=-Xmx1k \"$0\"; true' \"$2\"",
            Rig.platformHost());
    result.expectErr(".*clj-ptx: error: the platform did not start\n");
    assertEquals(1, result.status());
  }

  @Test
  void aLimitOnTheSizeOfFilesFailsNoCall() throws Exception {
    // In blocks of 512 bytes, this is the host's FILE_LIMIT.
    String script = "\"$0\" --version; ulimit -f 8192; \"$0\" exec --device cpu \"$2\" cramped";
    Rig.Result result = rig.shell(script, Rig.platformHost());
    result.expect("cramped");
    assertEquals(0, result.status(), result.err());
  }

  @Test
  void aFullQueueHoldsTheHostBackButNotBehindAUserEvent() throws Exception {
    Rig.Result result = start("cpu", "flooding").finish();
    assertEquals("flooding\n", result.out(), result.err());
  }

  /** A host with a JVM and a JavaCPP of its own. */
  static final class JavaHost {
    public static void main(String[] arguments) throws IOException {
      try (OpenClDevice device = OpenClDevice.onPlatform("clj-ptx").orElseThrow()) {
        OpenClBuffer buffer = device.allocate(Float.BYTES);
        device
            .buildSource(Files.readString(Path.of(arguments[0])), "")
            .launch("fill", NdRange.of(2), List.of(buffer));
        System.out.println(buffer.read().order(ByteOrder.nativeOrder()).getFloat());
      }
    }
  }

  @Test
  void aJavaHostsFaultNamesTheFileThatItRead() throws Exception {
    String source = "kernel void fill(global float *x) {\n x[get_global_id(0)] = 1;\n}\n";
    Path file = Files.writeString(rig.folder.resolve("fill.cl"), source).toRealPath();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Rig.Result result =
        rig.start("exec", "--device=cpu", java, "-cp", classes, JavaHost.class.getName(), "fill.cl")
            .finish();
    assertEquals("1.0\n", result.out(), result.err());
    assertTrue(result.err().contains("error: " + file + ":2: out-of-bounds write"), result.err());
  }

  @Test
  void optionsMustFitTheDevice() throws Exception {
    for (String options : List.of("--device=gpu", "--device=cpu --compare", "--check=none")) {
      assertEquals(2, rig.exec(options).status(), options);
    }
  }
}
