package org.cljptx.test.differential;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.cljptx.test.generator.Program;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;

/**
 * One way to compile and run programs.
 *
 * @param triesVariants whether each program must also pass a {@link VariantTrial}
 */
record Candidate(Toolchain toolchain, List<String> options, boolean triesVariants) {
  static final NdRange RANGE = NdRange.of(Program.WORK_ITEMS).withLocal(Program.GROUP_SIZE);

  Candidate(Toolchain toolchain, List<String> options) {
    this(toolchain, options, false);
  }

  Candidate withVariants() {
    return new Candidate(toolchain, options, true);
  }

  Candidate with(List<String> more) {
    return new Candidate(
        toolchain, Stream.concat(options.stream(), more.stream()).toList(), triesVariants);
  }

  /** Builds the programs as one file, or each alone if that fails. */
  List<Outcome> run(List<Program> programs) {
    if (triesVariants) {
      return programs.stream().map(program -> new VariantTrial(this, program).run()).toList();
    }
    try {
      return launch(Program.file(programs), programs, RANGE);
    } catch (RuntimeException e) {
      var failure = new Outcome(Outcome.Stage.NOT_BUILT, describe(e));
      return programs.size() == 1 ? List.of(failure) : runEach(programs, failure);
    }
  }

  /** Builds one program, and launches it with several sets of arguments. */
  List<Outcome> runAlone(List<Program> launches, NdRange range) {
    try {
      return launch(Program.file(launches.subList(0, 1)), launches, range);
    } catch (RuntimeException e) {
      return List.of(new Outcome(Outcome.Stage.NOT_BUILT, describe(e)));
    }
  }

  private List<Outcome> launch(String text, List<Program> programs, NdRange range) {
    try (Executable executable =
        toolchain.build(new Source("generated", text, options)).orElseThrow()) {
      return programs.stream().map(program -> launch(executable, program, range)).toList();
    }
  }

  /** If each builds alone, the first takes the blame for the file. */
  private List<Outcome> runEach(List<Program> programs, Outcome failure) {
    List<Outcome> outcomes = new ArrayList<>(programs.stream().map(this::run).toList());
    if (outcomes.stream().noneMatch(outcome -> outcome.stage() == Outcome.Stage.NOT_BUILT)) {
      outcomes.set(0, failure);
    }
    return outcomes;
  }

  Outcome run(Program program) {
    return run(List.of(program)).get(0);
  }

  private Outcome launch(Executable executable, Program program, NdRange range) {
    Map<Program.Argument, Memory> memories = new LinkedHashMap<>();
    try {
      List<Object> arguments = new ArrayList<>();
      for (Program.Argument argument : program.arguments()) {
        arguments.add(
            argument instanceof Program.Value value
                ? value.value()
                : memories.computeIfAbsent(argument, this::allocate));
      }
      executable.launch(program.kernel(), range, arguments);
      return new Outcome(Outcome.Stage.FINISHED, digest(memories));
    } catch (RuntimeException e) {
      return new Outcome(Outcome.Stage.FAULTED, describe(e));
    } finally {
      memories.values().forEach(Memory::close);
    }
  }

  private Memory allocate(Program.Argument argument) {
    byte[] contents =
        argument instanceof Program.Buffer buffer
            ? buffer.contents()
            : new byte[((Program.Scratch) argument).bytes()];
    Memory memory = toolchain.host().allocate(contents.length);
    memory.write(ByteBuffer.wrap(contents));
    return memory;
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure.toString() : describe(cause);
  }

  private static String digest(Map<Program.Argument, Memory> memories) {
    CRC32 digest = new CRC32();
    memories.forEach(
        (argument, memory) -> {
          if (argument instanceof Program.Buffer buffer) {
            ByteBuffer contents = ByteBuffer.allocateDirect(buffer.contents().length);
            memory.readInto(contents);
            digest.update(contents);
          }
        });
    return "%08x".formatted(digest.getValue());
  }
}
