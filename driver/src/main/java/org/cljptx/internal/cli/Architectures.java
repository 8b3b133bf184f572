package org.cljptx.internal.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.CompileOptions;
import org.cljptx.internal.cli.Request.Goal;
import org.cljptx.internal.driver.Argument;
import org.cljptx.internal.driver.CompilerFlag;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.program.Abi;

/** Turns the list that {@code -arch} may hold into the options of one compilation for each. */
final class Architectures {
  /** The same flags, as the compiler takes them and as the command reads them. */
  record Choice(CompileOptions options, Settings settings) {}

  private Architectures() {}

  /** Throws a {@link UsageException} if a flag is wrong, or if an output cannot hold them all. */
  static List<Choice> of(Request request, Terminal terminal) {
    Set<FileKind> kinds = request.goal() == Goal.PROGRAM ? request.kinds(true) : Set.of();
    boolean isFat = kinds.contains(FileKind.FATBIN);
    List<String> shared = new ArrayList<>(isFat ? List.of("--abi=cuda") : List.of());
    String names = CompileOptions.defaults().architecture();
    for (Argument argument : Argument.parse(request.compilerFlags(), Request.FLAGS)) {
      if (argument.flag() == CompilerFlag.ARCHITECTURE) {
        names = argument.value();
      } else {
        shared.addAll(argument.words());
      }
    }
    Map<String, Choice> byGpu = new LinkedHashMap<>();
    for (String name : names.split(",", -1)) {
      List<String> flags = new ArrayList<>(shared);
      flags.add("-arch=" + name);
      CompileOptions options =
          CompileOptions.builder()
              .workingDirectory(terminal.workingDirectory())
              .flags(flags)
              .build();
      byGpu.putIfAbsent(options.architecture(), new Choice(options, Settings.of(flags)));
    }
    List<Choice> choices = List.copyOf(byGpu.values());
    if (choices.size() > 1) {
      requireRoomForSeveral(request, kinds);
      isFat |= kinds.contains(FileKind.H);
    }
    if (isFat && choices.get(0).settings().abi() != Abi.CUDA) {
      throw new UsageException("only CUDA loads a fat binary, so it needs --abi=cuda");
    }
    return choices;
  }

  private static void requireRoomForSeveral(Request request, Set<FileKind> kinds) {
    boolean hasRoom =
        switch (request.goal()) {
          case CHECK, DEPENDENCIES -> true;
          case PREPROCESS, MACROS, OBJECT -> false;
          case PROGRAM ->
              Set.of(FileKind.FATBIN, FileKind.H).containsAll(kinds)
                  && !request.has(CommandFlag.SAVE_TEMPS);
        };
    if (!hasRoom) {
      throw new UsageException(
          "-arch lists several architectures, but only a .fatbin or a .h file can hold them");
    }
  }
}
