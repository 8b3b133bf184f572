package org.cljptx.internal.cli.exec;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.driver.Argument;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.driver.Words;
import org.cljptx.internal.service.CompileService;

/** The arguments of {@code clj-ptx exec}: its options end at the first word that is none. */
final class ExecRequest {
  private static final List<ExecFlag> FLAGS = List.of(ExecFlag.values());
  private static final List<ExecFlag> FOR_NVIDIA =
      List.of(ExecFlag.REPORT, ExecFlag.EXPLAIN, ExecFlag.COMPARE, ExecFlag.OWN_DEVICE_INFO);
  static final List<ExecFlag> FOR_CPU =
      List.of(ExecFlag.CHECK, ExecFlag.MAX_FAULTS, ExecFlag.TIME_LIMIT);

  private final Map<ExecFlag, String> given = new EnumMap<>(ExecFlag.class);
  private final List<String> compilerFlags = new ArrayList<>();
  private final int commandWords;

  ExecRequest(List<String> words) {
    List<String> rest = words;
    while (!rest.isEmpty() && rest.get(0).startsWith("-") && !rest.get(0).equals("--")) {
      Argument argument = Argument.first(rest, FLAGS);
      if (!(argument.flag() instanceof ExecFlag flag)) {
        throw argument.unknown(FLAGS);
      }
      given.put(flag, argument.value());
      if (flag == ExecFlag.FLAGS) {
        compilerFlags.addAll(Words.splitBuildOptions(argument.value()));
        Settings.of(compilerFlags);
      }
      rest = rest.subList(argument.words().size(), rest.size());
    }
    if (!has(ExecFlag.NO_VARIANTS) && !has(ExecFlag.DEVICE)) {
      compilerFlags.add(CompileService.PROSPECTS_FLAG);
    }
    commandWords = rest.size() - (rest.indexOf("--") == 0 ? 1 : 0);
    if (commandWords == 0 && !has(ExecFlag.HELP)) {
      throw new UsageException("no program to run");
    }
    requireFitsDevice();
  }

  private void requireFitsDevice() {
    String device = value(ExecFlag.DEVICE);
    if (has(ExecFlag.DEVICE) && !device.equals("cpu") && !device.equals("cuda")) {
      throw new UsageException("invalid value in '--device " + device + "': expected cpu or cuda");
    }
    for (ExecFlag flag : given.keySet()) {
      if (has(ExecFlag.DEVICE) && FOR_NVIDIA.contains(flag)) {
        throw new UsageException("'" + nameOf(flag) + "' is for NVIDIA's OpenCL, not for --device");
      }
      if (!device.equals("cpu") && FOR_CPU.contains(flag)) {
        throw new UsageException("'" + nameOf(flag) + "' needs --device cpu");
      }
    }
  }

  private static String nameOf(ExecFlag flag) {
    return flag.syntax().usage().split("[ =]")[0];
  }

  /** Returns the empty string for an option that is not given. */
  String value(ExecFlag flag) {
    return given.getOrDefault(flag, "");
  }

  boolean has(ExecFlag flag) {
    return given.containsKey(flag);
  }

  Optional<String> dumpFolder() {
    return Optional.ofNullable(given.get(ExecFlag.DUMP));
  }

  List<String> compilerFlags() {
    return compilerFlags;
  }

  int commandWords() {
    return commandWords;
  }
}
