package org.cljptx.internal.opencl;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.cljptx.internal.opencl.build.BuildRecord;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.variants.VariantDesk;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/**
 * One {@code clj-ptx exec --device}: has the supervisor run the program on our own platform, and
 * compiles and reports for the platform's processes meanwhile.
 */
public final class PlatformSession {
  /**
   * What the user asked for.
   *
   * @param commandWords how many of the last arguments are the program and its own
   * @param library the C library that the program's OpenCL loader is to load
   * @param folder a folder that only the user can enter, which is emptied at the end
   * @param platformCommand what starts a platform's process, given the path of our socket
   */
  public record Options(
      int commandWords,
      Path library,
      Path folder,
      List<String> platformCommand,
      Optional<Path> dumpFolder) {}

  /** Finds the file by which a source is to be known. */
  public interface SourceNamer {
    Path fileFor(byte[] source, String options, String directory);
  }

  private final Options options;
  private final Path socket;
  private final Job.Compiler compiler;
  private final VariantDesk variants;
  private final SourceNamer namer;
  private final PrintStream err;
  private final Findings findings;
  private final AtomicInteger processes = new AtomicInteger();
  private volatile boolean startHasFailed;

  public PlatformSession(
      Options options, Job.Compiler compiler, Origins origins, SourceNamer namer, PrintStream err) {
    this.options = options;
    this.socket = options.folder().resolve("socket");
    this.compiler = compiler;
    this.variants = new VariantDesk(origins);
    this.namer = namer;
    this.err = err;
    this.findings = new Findings(err);
  }

  /** Returns when the program has ended and all has been printed. */
  public void run(Connection supervisor) throws IOException, InterruptedException {
    Path folder = options.folder();
    try (var server = new Server(socket, err)) {
      server.start(this::serve);
      Message end =
          supervisor.ask(
              new Message()
                  .add("action", "run")
                  .add("at-stake", "the platform has failed")
                  .add("words", options.commandWords())
                  .add("socket", socket.toString())
                  .add("library", options.library().toString())
                  .add("sole-driver", ""));
      server.drain();
      findings.printSummary();
      boolean failed = findings.hasErrors() || startHasFailed;
      if (failed && end.number("status") == 0 && end.number("signal") == 0) {
        supervisor.send(new Message().add("action", "exit").add("status", 1));
      }
    } finally {
      for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
        file.delete();
      }
    }
  }

  private void serve(Message request, Connection connection) throws IOException {
    switch (request.text("request")) {
      case "start-platform" -> {
        connection.send(platformStart());
        compiler.prepare();
      }
      case "no-platform" -> {
        startHasFailed = true;
        connection.send(new Message());
      }
      case "attend" -> attend(connection);
      case "name-source" -> {
        Path file =
            namer.fileFor(
                request.bytes("source"), request.text("options"), request.text("directory"));
        connection.send(new Message().add("file", file.toString()));
      }
      case "compile" -> connection.send(compile(Job.from(request.nested("job"))).fields());
      case "variants" -> connection.send(variants.answer(request));
      case "report" -> {
        findings.add(request.text("severity"), request.text("identity"), request.text("text"));
        connection.send(new Message());
      }
      default -> throw new IOException("unknown request");
    }
  }

  private Message platformStart() {
    String own = options.folder().resolve("p" + processes.incrementAndGet()).toString();
    Message reply = new Message().add("socket", own);
    options.platformCommand().forEach(word -> reply.add("word", word));
    return reply.add("word", socket.toString());
  }

  /** Lasts as long as a platform's process, which says when it ends in good order. */
  private void attend(Connection connection) throws IOException {
    try {
      connection.ask(new Message());
    } catch (IOException crashed) {
      String text = "the platform's process has died; the program's calls fail from here on";
      findings.add("error", text, text);
    }
    connection.receive();
  }

  private JobResult compile(Job job) {
    long start = System.nanoTime();
    JobResult result = compiler.compile(job);
    if (options.dumpFolder().isPresent()) {
      BuildRecord build = BuildRecord.of(job, result, Duration.ofNanos(System.nanoTime() - start));
      new Dump(options.dumpFolder().get()).writeOrExplain(build, err);
    }
    return result;
  }
}
