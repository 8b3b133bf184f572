package org.cljptx.test.intercept;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program's input, output, environment, signals and status are its own. */
class SupervisorTest extends InterceptionTest {
  private static final int KILLED_BY = 128;

  @Test
  void aLinkInThePlaceOfItsFolderIsNotFollowed() throws Exception {
    Path kept = Files.createFile(Files.createDirectory(rig.folder.resolve("own")).resolve("kept"));
    Rig.Running running = rig.startHost("", "wait");
    running.readUntil("waiting");
    Path folder = Rig.list(rig.folder.resolve("tmp")).get(0);
    Files.move(folder, rig.folder.resolve("moved"));
    Files.createSymbolicLink(folder, kept.getParent());
    running.descendants("exec-session").get(0).destroyForcibly();
    assertEquals(0, running.finish().status());
    assertTrue(Files.exists(kept));
  }

  @Test
  void streamsArgumentsAndStatusPassThrough() throws Exception {
    rig.environment.putAll(Map.of("lib", "kept", "LC_ALL", "C", "JAVA_TOOL_OPTIONS", "-bad"));
    String script =
        "read line && echo \"$0|$1|$lib|$LC_ALL|$JAVA_TOOL_OPTIONS\"; echo e >&2; exit 7";
    Rig.Result result =
        rig.start("exec", "--", "sh", "-c", script, "--strict", "a 'b' $c").finish();
    assertEquals(new Rig.Result(7, "--strict|a 'b' $c|kept|C|-bad\n", "e\n"), result);
  }

  @Test
  void theProgramStartsBeforeTheSessionAndItsBuildsWaitForIt() throws Exception {
    Path started = rig.folder.resolve("started");
    useJava(
        "until [ -e '%s' ]; do sleep 0.02; done; exec '%s/bin/java' \"$@\""
            .formatted(started, System.getProperty("java.home")));
    String program = "touch started; \"$0\" NVIDIA source \"$1\" build \"\" binaries";
    rig.shell("\"$0\" exec --strict -- sh -c '" + program + "' \"$1\" \"$2\"", KERNEL)
        .expect(".entry fill");
  }

  @Test
  void aSessionThatCannotStartLeavesTheProgramToNvidiaAndFailsExec() throws Exception {
    useJava("exit 1");
    Rig.Result result = rig.exec("", "source", KERNEL, "build", "");
    result.expect("build: 0");
    result.expectErr("clj-ptx: NVIDIA's compiler builds this process's programs.*");
    assertEquals(1, result.status());
    assertEquals(List.of(), Rig.list(rig.folder.resolve("tmp")));
  }

  @Test
  void aLimitThatTheSessionRefusesRunsNothing() throws Exception {
    Rig.Result result = rig.shell("ulimit -v 1000000; \"$0\" exec echo ran", "");
    result.expectErr("clj-ptx: error: ulimit -v is 1000000.*");
    assertEquals("", result.out());
  }

  @Test
  void javaMayLieInARelativeFolderOfThePath() throws Exception {
    useJava("exit 5");
    assertEquals(5, rig.shell("JAVA_HOME= PATH=jdk/bin:$PATH \"$0\" exec true", "").status());
  }

  @Test
  void aTmpdirThatIsNotTextIsPassedOver() throws Exception {
    String script =
        """
        export TMPDIR="$TMPDIR/$(printf '\\377')"; mkdir "$TMPDIR"
        "$0" exec true; echo status $?; rmdir "$TMPDIR"
        """;
    assertEquals(new Rig.Result(0, "status 0\n", ""), rig.shell(script, ""));
  }

  private void useJava(String script) throws Exception {
    Path java = Files.createDirectories(rig.folder.resolve("jdk/bin")).resolve("java");
    assertTrue(Files.writeString(java, "#!/bin/sh\n" + script).toFile().setExecutable(true));
    rig.environment.put("JAVA_HOME", rig.folder.resolve("jdk").toString());
    rig.environment.put("XDG_CACHE_HOME", rig.folder.resolve("cache").toString());
  }

  @Test
  void childProcessesInheritTheUsersDrivers() throws Exception {
    rig.environment.put("OCL_ICD_FILENAMES", "libother.so");
    rig.exec("", "variable", "OCL_ICD_FILENAMES").expect(".so:libother.so\n");
  }

  @Test
  void anInnerExecReplacesTheOuter() throws Exception {
    rig.environment.put("OPENCL_LAYERS", "layer.so");
    String out = rig.shell("\"$0\" exec \"$0\" exec printenv OPENCL_LAYERS", "").out();
    assertTrue(out.matches("[^:]*/libclj-ptx-opencl.so:layer.so\n"), out);
  }

  @Test
  void wrongUsageRunsNothing() throws Exception {
    assertEquals(2, rig.start("exec").finish().status());
    assertEquals(2, rig.start("exec", "--").finish().status());
    Rig.Result wrongFlag = rig.start("exec", "--flags=-bogus", "echo", "ran").finish();
    wrongFlag.expectErr("clj-ptx: error: unknown option '-bogus'.*exec --help'.\n");
    assertEquals("", wrongFlag.out());
    assertEquals(127, rig.start("exec", "no-such-program").finish().status());
  }

  @Test
  void aSignalReachesTheProgramWhichMayHandleIt() throws Exception {
    Rig.Running running =
        rig.start(
            "exec", "sh", "-c", "trap 'exit 9' TERM; echo ready; while :; do sleep 0.1; done");
    running.readUntil("ready");
    running.process().toHandle().destroy();
    assertEquals(9, running.finish().status());
  }

  @Test
  void theProgramStopsAndContinuesWithExec() throws Exception {
    // Job control gives exec a process group that is not orphaned, and so can be stopped.
    String script =
        """
        set -m; mkfifo pid
        "$0" exec sh -c 'echo $$ >pid; exec sleep 100' & set +m
        read program <pid
        await() { until grep -q "^State:.$1" /proc/$2/status; do sleep 0.02; done; }
        kill -TSTP $!; await T $program; await T $!
        kill -CONT $!; await S $program
        kill $!; wait $!; echo status $?
        """;
    rig.shell("exec bash -c \"$2\" \"$0\"", script).expect("status 143");
  }

  @Test
  void closedStreamsStayClosed() throws Exception {
    String script =
        """
        "$0" exec no-such-program 2>&-; echo missing $?
        "$0" exec sh -c 'test -e /proc/$$/fd/0 -o -e /proc/$$/fd/2' <&- 2>&-; echo open $?
        "$0" exec --report "$1" NVIDIA source "$2" build '' kernel fill launch 1 launch 2 >&-
        """;
    Rig.Result result = rig.shell(script, KERNEL);
    result.expect("missing 127", "open 1");
    result.expectErr(".* 3 +3.000  fill\n.*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rmdir ../gone; \"$0\" exec", "\"$0\" exec sh -c 'rmdir ../gone; \"$@\"' sh"})
  void itNeedsNeitherItsWorkingDirectoryNorTmpdir(String start) throws Exception {
    Files.writeString(rig.folder.resolve("k.h"), KERNEL);
    rig.environment.put("TMPDIR", "/dev/null/missing");
    rig.shell(
            "mkdir gone; cd gone; " + start + " \"$1\" NVIDIA source \"$2\" build '' binaries",
            "#include \"../k.h\"")
        .expect(".entry fill");
  }

  @Test
  void aFatalSignalEndsExecToo() throws Exception {
    assertEquals(KILLED_BY + 10, rig.start("exec", "sh", "-c", "kill -10 $$").finish().status());
  }

  @Test
  @Timeout(60)
  void aWorkerStartsEarlyWhereThereAreCoresToSpareAndEndsWithTheProgram() throws Exception {
    rig.environment.put("CLJ_PTX_JAVA_OPTIONS", "-XX:ActiveProcessorCount=4");
    Rig.Running running = rig.start("exec", "sh", "-c", "read line");
    while (running.descendants("exec-worker").isEmpty()) {
      Thread.sleep(10);
    }
    List<ProcessHandle> family = running.process().descendants().toList();
    assertEquals(0, running.finish().status());
    assertFalse(family.stream().anyMatch(SupervisorTest::isRunning));
  }

  @ParameterizedTest
  @ValueSource(strings = {"nothing", "program", "exec"})
  void nothingIsLeftWhateverIsKilled(String victim) throws Exception {
    Rig.Running running = rig.startHost("", "source", KERNEL, "build", "", "wait", "wait");
    running.readUntil("waiting");
    List<ProcessHandle> family = running.process().descendants().toList();
    assertEquals(3, family.size(), "the program, the session and a worker");
    for (Path folder : Rig.list(rig.folder.resolve("tmp"))) {
      assertEquals(
          "rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)));
    }
    if (victim.equals("exec")) {
      running.process().toHandle().destroyForcibly();
      while (family.stream().anyMatch(SupervisorTest::isRunning)) {
        Thread.sleep(10);
      }
    } else if (victim.equals("program")) {
      running
          .process()
          .children()
          .filter(
              child ->
                  child
                      .info()
                      .command()
                      .equals(Optional.of(Path.of(Rig.host()).normalize().toString())))
          .forEach(ProcessHandle::destroyForcibly);
    }
    assertEquals(victim.equals("nothing") ? 1 : KILLED_BY + 9, running.finish().status());
    assertFalse(family.stream().anyMatch(SupervisorTest::isRunning));
    assertEquals(List.of(), Rig.list(rig.folder.resolve("tmp")));
  }

  /** An orphan stays a zombie where the first process of a container reaps none. */
  private static boolean isRunning(ProcessHandle process) {
    return Files.exists(Path.of("/proc/" + process.pid() + "/exe"));
  }
}
