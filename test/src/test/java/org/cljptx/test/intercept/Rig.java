package org.cljptx.test.intercept;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cljptx.internal.driver.Words;

/** Runs {@code clj-ptx exec} on the host and the driver of {@code src/test/c}, in one folder. */
final class Rig {
  private static final Path ROOT = Path.of(System.getProperty("cljptx.root"));
  private static final Path LAUNCHER = Path.of(System.getProperty("cljptx.launcher"));
  private static final Path BUILT = ROOT.resolve("test/target/intercept").toAbsolutePath();
  private static final String BYTEDECO = "org/bytedeco/opencl/linux-x86_64/";
  private static final String LOADER = "libOpenCL.so.1";

  /** How a command ended, and what it printed. */
  record Result(int status, String out, String err) {
    void expect(String... fragments) {
      int from = 0;
      for (String fragment : fragments) {
        from = out.indexOf(fragment, from);
        assertTrue(from >= 0, () -> "no '" + fragment + "' in its place in:\n" + out + err);
        from += fragment.length();
      }
    }

    void expectErr(String regex) {
      assertTrue(Pattern.compile(regex, Pattern.DOTALL).matcher(err).matches(), err);
    }
  }

  /** A command that is still running. */
  record Running(Process process, BufferedReader out, Path errFile) {
    String readUntil(String line) throws IOException {
      var printed = new StringBuilder();
      for (String next = out.readLine(); !line.equals(next); next = out.readLine()) {
        assertTrue(next != null, () -> "it ended after:\n" + printed);
        printed.append(next).append('\n');
      }
      return printed.toString();
    }

    /** Gives the command one line of input, and waits for its end. */
    Result finish() throws IOException, InterruptedException {
      try (OutputStream in = process.getOutputStream()) {
        in.write('\n');
      } catch (IOException endedAlready) {
        // It wanted no input.
      }
      String printed = out.lines().map(line -> line + "\n").collect(joining());
      return new Result(process.waitFor(), printed, Files.readString(errFile));
    }

    List<ProcessHandle> descendants(String lastWords) {
      return process.descendants().filter(each -> commandLine(each).contains(lastWords)).toList();
    }

    static String commandLine(ProcessHandle process) {
      try {
        return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"));
      } catch (IOException ended) {
        return "";
      }
    }
  }

  final Path folder;
  final Map<String, String> environment = new HashMap<>();

  Rig(Path folder) throws IOException {
    this.folder = folder;
    Path vendors = Files.createDirectory(folder.resolve("vendors"));
    Files.writeString(vendors.resolve("nvidia.icd"), "libnvidia-opencl.so.1\n");
    Files.writeString(vendors.resolve("other.icd"), "libother.so\n");
    environment.put("OCL_ICD_VENDORS", vendors + "/");
    environment.put("OCL_ICD_FILENAMES", "");
    environment.put("LD_LIBRARY_PATH", BUILT + ":" + BUILT.resolve("khronos"));
    environment.put("TMPDIR", Files.createDirectory(folder.resolve("tmp")).toString());
    environment.put("XDG_CACHE_HOME", BUILT.resolve("cache").toString());
    deletePrograms();
  }

  /** Builds the C programs, or skips the tests where clj-ptx was built without {@code exec}. */
  static void build() throws IOException, InterruptedException {
    assumeTrue(Files.exists(LAUNCHER.resolveSibling("../lib/exec")), "built without exec");
    Path loader = Files.createDirectories(BUILT.resolve("khronos")).resolve(LOADER);
    try (InputStream khronos = ClassLoader.getSystemResourceAsStream(BYTEDECO + LOADER)) {
      assumeTrue(khronos != null, "no OpenCL loader for this platform");
      Files.copy(khronos, loader, StandardCopyOption.REPLACE_EXISTING);
    }
    cc("host.c", "host", loader.toString(), "-pthread");
    cc("platform_host.c", "platform-host", loader.toString(), "-pthread");
    cc("guards.c", "guards", loader.toString(), "-pthread", "-ldl");
    buildDriver("libnvidia-opencl.so.1", "NVIDIA");
    buildDriver("libother.so", "Other");
    Path management = BUILT.resolve("libnvidia-ml.so.1");
    Files.deleteIfExists(management);
    Files.createSymbolicLink(management, Path.of("libnvidia-opencl.so.1"));
  }

  private static void buildDriver(String library, String platform)
      throws IOException, InterruptedException {
    String execution = ROOT.resolve("test/src/test/c/execution.c").toString();
    String jit = ROOT.resolve("test/src/test/c/jit.c").toString();
    cc(
        "driver.c",
        library,
        execution,
        jit,
        "-shared",
        "-fPIC",
        "-DPLATFORM_NAME=\"" + platform + "\"");
  }

  private static void cc(String source, String output, String... flags)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of("cc", "-Wall", "-Wextra", "-Werror", "-DCL_TARGET_OPENCL_VERSION=300"));
    Path headers = ROOT.resolve("opencl/target/headers/" + BYTEDECO + "include");
    command.addAll(List.of("-isystem", headers.toString(), "-o", BUILT.resolve(output).toString()));
    command.add(ROOT.resolve("test/src/test/c/" + source).toString());
    command.addAll(List.of(flags));
    Process cc = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(cc.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, cc.waitFor(), printed);
  }

  /** Puts the stand-in for CUDA's driver first on the path. */
  void useStandInForCuda() throws IOException, InterruptedException {
    Path cuda = Files.createDirectories(BUILT.resolve("cuda"));
    cc("cuda.c", "cuda/libcuda.so.1", "-shared", "-fPIC", "-Wl,-soname,libcuda.so.1");
    environment.merge("LD_LIBRARY_PATH", cuda.toString(), (rest, first) -> first + ":" + rest);
  }

  /** Switches from Khronos's loader to the system's, which is ocl-icd. */
  void useSystemLoader() {
    assumeTrue(Files.exists(Path.of("/usr/lib/x86_64-linux-gnu", LOADER)), "no ocl-icd");
    environment.put("LD_LIBRARY_PATH", BUILT + ":/usr/lib/x86_64-linux-gnu");
  }

  Path programCache() {
    return BUILT.resolve("cache/clj-ptx/programs");
  }

  private void deletePrograms() throws IOException {
    for (Path file : list(programCache())) {
      Files.delete(file);
    }
    Files.deleteIfExists(programCache());
  }

  static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  static String host() {
    return BUILT.resolve("host").toString();
  }

  static String platformHost() {
    return BUILT.resolve("platform-host").toString();
  }

  static String guards() {
    return BUILT.resolve("guards").toString();
  }

  /** Runs the host's commands on the NVIDIA platform, under {@code exec} with some options. */
  Result exec(String options, String... commands) throws IOException, InterruptedException {
    return startHost(options, commands).finish();
  }

  /** The same, with the host's commands in one text, where quotes group words. */
  Result script(String options, String commands) throws IOException, InterruptedException {
    return startScript(options, commands).finish();
  }

  Running startScript(String options, String commands) throws IOException {
    return startHost(options, Words.split(commands).toArray(String[]::new));
  }

  Running startHost(String options, String... commands) throws IOException {
    List<String> words = new ArrayList<>(Words.split("exec " + options));
    words.addAll(List.of(host(), "NVIDIA"));
    words.addAll(List.of(commands));
    return start(words.toArray(String[]::new));
  }

  Running start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(LAUNCHER.toAbsolutePath().toString()));
    command.addAll(List.of(arguments));
    return start(command);
  }

  /** Runs a script, in which {@code $0} is clj-ptx, {@code $1} the host and {@code $2} a source. */
  Result shell(String script, String source) throws IOException, InterruptedException {
    return start(List.of("sh", "-c", script, LAUNCHER.toAbsolutePath().toString(), host(), source))
        .finish();
  }

  private Running start(List<String> command) throws IOException {
    Path err = Files.createTempFile(folder, "err", "");
    var builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
    builder.environment().putAll(environment);
    Process process = builder.start();
    return new Running(process, process.inputReader(UTF_8), err);
  }
}
