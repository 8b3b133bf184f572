package org.cljptx.internal.cli.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cli.ExitStatus;
import org.cljptx.internal.cli.run.CheckOptions;
import org.cljptx.internal.driver.Warmup;
import org.cljptx.internal.opencl.PlatformProcess;
import org.cljptx.internal.opencl.platform.SessionLink;
import org.cljptx.internal.runtime.WarmUpThread;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.internal.service.Installation;
import org.cljptx.internal.service.Loadables;
import org.cljptx.runtime.CpuOptions;

/** The JVM that {@code exec --device} adds for each process of the program that uses OpenCL. */
public final class PlatformCommand {
  /** These are meant for the program, and would bring its agents and ports into our JVM. */
  private static final List<String> JAVA_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Left to itself, the shell would give a background command no input. */
  private static final String IN_BACKGROUND = "exec 4<&0; \"$@\" <&4 4<&- &";

  private PlatformCommand() {}

  /**
   * Returns the command, but for its last word. It runs in the host's environment, which chooses
   * the GPU and lets CUDA's tools in, but which may have lost the way to Java.
   */
  static List<String> of(ExecRequest request, Installation installation, String compilerName) {
    List<String> checks = ExecRequest.FOR_CPU.stream().map(request::value).toList();
    var unused = cpuOptions(checks); // A wrong value stops exec before the program starts.
    String device = request.value(ExecFlag.DEVICE);
    List<String> command = new ArrayList<>(List.of("/usr/bin/env"));
    JAVA_VARIABLES.forEach(variable -> command.addAll(List.of("-u", variable)));
    if (device.equals("cpu")) {
      command.addAll(List.of("-u", "LD_PRELOAD"));
    }
    for (String variable : List.of("PATH", "HOME", "XDG_CACHE_HOME")) {
      command.add(variable + "=" + System.getenv().getOrDefault(variable, ""));
    }
    command.add("JAVA_HOME=" + System.getProperty("java.home"));
    command.addAll(
        List.of(
            "/bin/sh",
            "-c",
            IN_BACKGROUND,
            "sh",
            installation.launcher().toString(),
            "exec-platform"));
    command.add(device);
    command.addAll(checks);
    command.add(compilerName);
    return command;
  }

  private static CpuOptions cpuOptions(List<String> values) {
    return CheckOptions.parse(values.get(0), values.get(1), values.get(2));
  }

  public static int execute(List<String> arguments) {
    boolean isCpu = arguments.get(0).equals("cpu");
    List<String> checks = arguments.subList(1, 1 + ExecRequest.FOR_CPU.size());
    List<String> rest = arguments.subList(1 + checks.size(), arguments.size());
    if (isCpu) {
      Warmup.start();
    } else {
      WarmUpThread.start(GpuBackend.bindingsLoader());
      WarmUpThread.start(Loadables::rehearse);
    }
    try {
      new PlatformProcess(
              isCpu ? Optional.of(cpuOptions(checks)) : Optional.empty(),
              rest.get(0),
              Loadables::decode,
              new SessionLink(Path.of(rest.get(1))))
          .run();
    } catch (IOException sessionEnded) {
      return ExitStatus.ERROR;
    }
    return ExitStatus.SUCCESS;
  }
}
