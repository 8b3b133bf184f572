package org.cljptx.internal.opencl.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.cljptx.internal.opencl.build.Archive;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.variants.RemoteVariants;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.DeviceException;
import org.jspecify.annotations.Nullable;

/** Builds programs, by way of the session's cache and workers, and loads them. */
public final class Compiler {
  private static final String CREATE_LIBRARY = "-create-library";
  private static final List<String> LIBRARY_OPTIONS =
      List.of(CREATE_LIBRARY, "-enable-link-options");
  private static final byte[] BYTE_ORDER_MARK = "\ufeff".getBytes(UTF_8);

  /** A build, and the error that the call is to give for it. */
  public record Outcome(ClProgram.Build build, @Nullable ClException error) {}

  private final UnaryOperator<Message> session;
  private final ClDevice device;
  private final Function<Message, CompiledProgram> decoder;
  private final Reporter reporter;

  /** Takes what makes a program of {@link JobResult#program}. */
  public Compiler(
      UnaryOperator<Message> session,
      ClDevice device,
      Function<Message, CompiledProgram> decoder,
      Reporter reporter) {
    this.session = session;
    this.device = device;
    this.decoder = decoder;
    this.reporter = reporter;
  }

  /**
   * Builds or compiles a source.
   *
   * @param headers the embedded ones, as {@link Unit#of} takes them
   */
  public Outcome translate(
      Step step, byte[] source, Message headers, String options, String directory) {
    String file =
        session
            .apply(
                request("name-source")
                    .add("source", source)
                    .add("directory", directory)
                    .add("options", options))
            .text("file");
    Unit unit =
        Unit.of(
                new Message()
                    .addAll(headers)
                    .add("source", labelled(source, file))
                    .add("options", options))
            .withFile(file);
    return run(step, step, List.of(unit), options, directory);
  }

  /** A directive, and not the file's name, so that it changes no search for a header. */
  private static byte[] labelled(byte[] source, String file) {
    String quoted = file.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        source.length >= mark && Arrays.equals(source, 0, mark, BYTE_ORDER_MARK, 0, mark);
    var text = new ByteArrayOutputStream();
    text.writeBytes(("#line 1 \"" + quoted + "\"\n").getBytes(UTF_8));
    text.write(source, marked ? mark : 0, source.length - (marked ? mark : 0));
    return text.toByteArray();
  }

  public Outcome link(List<Unit> units, String options) {
    List<String> words = List.of(options.strip().split("\\s+"));
    if (!words.contains(CREATE_LIBRARY)) {
      return run(Step.LINK, Step.LINK, units, options, "");
    }
    Status.INVALID_LINKER_OPTIONS.unless(
        words.stream().allMatch(word -> LIBRARY_OPTIONS.contains(word) || word.startsWith("-cl-")),
        "they are not those of a library");
    return success(
        options, "", archive(Cl.PROGRAM_BINARY_TYPE_LIBRARY, units, new Message()), null);
  }

  /** Builds a program that was created from a binary, or by linking. */
  public Outcome rebuild(Archive binary, String options) {
    return binary.binaryType() == Cl.PROGRAM_BINARY_TYPE_EXECUTABLE
        ? load(Step.BUILD, binary, options, "")
        : run(Step.BUILD, Step.LINK, binary.units(), options, "");
  }

  /** Returns nothing unless this installation made the bytes for this device. */
  public Optional<Archive> restore(byte[] bytes) {
    return Archive.parse(bytes)
        .filter(archive -> archive.contents().text("device").equals(device.driverVersion()));
  }

  private Outcome run(Step call, Step work, List<Unit> units, String options, String directory) {
    String architecture = device.backend().info().architecture();
    var job = new Job(work, units, options, directory, architecture, List.of(), device.target());
    var result =
        new JobResult(session.apply(request("compile").add("job", job.toMessage())), false);
    if (!result.succeeded()) {
      boolean ofOptions = result.verdict() == JobResult.Verdict.INVALID_OPTIONS;
      return failure(statusOf(call, ofOptions).because(result.reason()), options, result.log());
    }
    if (work == Step.COMPILE) {
      List<Unit> object = List.of(units.get(0).withBitcode(result.code()));
      Archive binary = archive(Cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT, object, new Message());
      return success(options, result.log(), binary, null);
    }
    List<Unit> sources = units.stream().map(Unit::withoutBitcode).toList();
    Archive binary = archive(Cl.PROGRAM_BINARY_TYPE_EXECUTABLE, sources, result.fields());
    return load(call, binary, options, result.log());
  }

  private Outcome load(Step call, Archive binary, String options, String log) {
    var result = new JobResult(binary.contents(), /* cached= */ false);
    CompiledProgram program = decoder.apply(result.program());
    try {
      Backend.Code code = device.backend().load(program, RemoteVariants.provenance(session));
      Resource texts = reporter.learn(binary.units());
      Resource both =
          () -> {
            code.close();
            texts.close();
          };
      var executable =
          new Executable(program, code, new Lifetime("program", both), result.answers());
      return success(options, log, binary, executable);
    } catch (DeviceException refused) {
      String reason = "error: " + refused.getMessage();
      return failure(statusOf(call, false).because(reason), options, log + reason + "\n");
    }
  }

  private static Status statusOf(Step call, boolean ofOptions) {
    return switch (call) {
      case BUILD -> ofOptions ? Status.INVALID_BUILD_OPTIONS : Status.BUILD_PROGRAM_FAILURE;
      case COMPILE -> ofOptions ? Status.INVALID_COMPILER_OPTIONS : Status.COMPILE_PROGRAM_FAILURE;
      case LINK -> ofOptions ? Status.INVALID_LINKER_OPTIONS : Status.LINK_PROGRAM_FAILURE;
    };
  }

  private Archive archive(int type, List<Unit> units, Message contents) {
    return new Archive(
        type, units, new Message().add("device", device.driverVersion()).addAll(contents));
  }

  private static Outcome success(
      String options, String log, Archive binary, @Nullable Executable executable) {
    return new Outcome(
        new ClProgram.Build(Cl.BUILD_SUCCESS, options, log, binary, executable), null);
  }

  private static Outcome failure(ClException error, String options, String log) {
    return new Outcome(new ClProgram.Build(Cl.BUILD_ERROR, options, log, null, null), error);
  }

  private static Message request(String name) {
    return new Message().add("request", name);
  }
}
