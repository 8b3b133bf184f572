package org.cljptx.internal.cli.exec;

import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cli.CommandFailure;
import org.cljptx.internal.cli.ExitStatus;
import org.cljptx.internal.cli.Help;
import org.cljptx.internal.cli.Terminal;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.opencl.PlatformSession;
import org.cljptx.internal.opencl.Session;
import org.cljptx.internal.opencl.build.Policy;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.service.CompileService;
import org.cljptx.internal.service.Installation;
import org.cljptx.internal.service.ProgramCache;
import org.cljptx.internal.service.SourceFiles;
import org.cljptx.internal.service.Worker;

/**
 * The two JVMs of {@code clj-ptx exec}. The launcher hands that command to the supervisor, a C
 * program, which starts the session; and the session starts the workers.
 */
public final class ExecCommand {
  private ExecCommand() {}

  /** The launcher lets {@code exec} come this far only if there is no supervisor. */
  public static CommandFailure unavailable() {
    return new CommandFailure(
        "this clj-ptx was built without 'exec', which needs Linux and a C compiler (cc) at build time");
  }

  /**
   * Runs the session, whose standard input is a socket to the supervisor.
   *
   * @param arguments the private folder that the supervisor has made, and then the user's
   */
  public static int session(List<String> arguments, Terminal terminal) {
    Path folder = Path.of(arguments.get(0));
    var supervisor = new Connection(terminal.in(), new FileOutputStream(FileDescriptor.in));
    try {
      return session(folder, arguments.subList(1, arguments.size()), supervisor, terminal);
    } finally {
      folder.toFile().delete(); // The supervisor may have been killed.
    }
  }

  /** Runs a session with no supervisor, as if its program had ended at once. */
  public static void emptySession(Path folder, Terminal terminal) {
    Connection supervisor = Connection.scripted(new Message().add("status", 0).add("signal", 0));
    session(folder, List.of("true"), supervisor, terminal);
  }

  private static int session(
      Path folder, List<String> arguments, Connection supervisor, Terminal terminal) {
    var request = new ExecRequest(arguments);
    if (request.has(ExecFlag.HELP)) {
      terminal.out().print(Help.execUsage());
      return ExitStatus.SUCCESS;
    }
    ProgramCache cache = ProgramCache.of(System.getenv());
    Optional<Path> dumpFolder = request.dumpFolder().map(terminal::createFolder);
    Installation installation = Installation.running();
    if (installation.lib().toString().contains(":")) {
      throw new CommandFailure(
          "OpenCL cannot load from '" + installation.lib() + "': it has a ':'");
    }
    boolean makesVariants = !request.has(ExecFlag.NO_VARIANTS);
    try (var service =
        new CompileService(installation, cache, request.compilerFlags(), makesVariants)) {
      if (!request.has(ExecFlag.COMPARE)) {
        service.prepareEarly();
      }
      if (request.has(ExecFlag.DEVICE)) {
        var options =
            new PlatformSession.Options(
                request.commandWords(),
                installation.platformLibrary(),
                folder,
                PlatformCommand.of(request, installation, service.name()),
                dumpFolder);
        new PlatformSession(
                options, service, service.origins(), new SourceFiles(cache, folder), terminal.err())
            .run(supervisor);
        return ExitStatus.SUCCESS;
      }
      var options =
          new Session.Options(
              request.commandWords(),
              installation.openClLibrary(),
              folder,
              policy(request, service.name()),
              makesVariants,
              request.has(ExecFlag.REPORT) || request.has(ExecFlag.EXPLAIN),
              request.has(ExecFlag.EXPLAIN),
              request.has(ExecFlag.COMPARE),
              dumpFolder);
      new Session(options, supervisor, service, service.origins(), terminal.err()).run();
      return ExitStatus.SUCCESS;
    } catch (EOFException | InterruptedException supervisorKilled) {
      return ExitStatus.ERROR;
    } catch (IOException e) {
      throw new CommandFailure("cannot serve the program: " + IoErrors.reason(e), e);
    }
  }

  /** To be compared, a program must take the same paths under both compilers. */
  private static Policy policy(ExecRequest request, String compilerName) {
    boolean addsFeatures = !request.has(ExecFlag.OWN_DEVICE_INFO) && !request.has(ExecFlag.COMPARE);
    return new Policy(
        compilerName + (addsFeatures ? "" : "-own"), request.has(ExecFlag.STRICT), addsFeatures);
  }

  public static int worker(List<String> arguments, Terminal terminal) {
    Optional<Path> warmUp =
        arguments.isEmpty() ? Optional.empty() : Optional.of(Installation.running().warmUpSource());
    Worker.serve(new Connection(terminal.in(), terminal.out()), warmUp);
    return ExitStatus.SUCCESS;
  }
}
