package org.cljptx.internal.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.cljptx.internal.opencl.api.Dispatcher;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.host.HostGoneException;
import org.cljptx.internal.opencl.host.HostProcess;
import org.cljptx.internal.opencl.host.SharedMemory;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Compiler;
import org.cljptx.internal.opencl.platform.Reporter;
import org.cljptx.internal.opencl.platform.SessionLink;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.CpuProvider;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceException;

/**
 * The process that is the OpenCL platform for one host process; see {@code process.c}. Its standard
 * input is the socket on which it listens for the host.
 *
 * @param cpuOptions those of the CPU device; none for a GPU
 * @param compilerName a word that changes whenever the same source might give another binary
 * @param decoder makes a program of {@link JobResult#program}
 */
public record PlatformProcess(
    Optional<CpuOptions> cpuOptions,
    String compilerName,
    Function<Message, CompiledProgram> decoder,
    SessionLink session) {
  /** Waking both sides takes up to a twentieth of this. The CPU device needs its cores. */
  private static final Duration SPIN_FOR_GPU = Duration.ofMillis(5);

  private static final Duration SPIN_FOR_CPU = Duration.ofNanos(20_000);

  /** Returns when the host or the session has ended. */
  public void run() throws IOException {
    var shared = new SharedMemory();
    Function<HostProcess, Backend> opener =
        cpuOptions.isPresent() ? this::openCpu : startOpeningGpu(shared);
    var listener = (ServerSocketChannel) requireNonNull(System.inheritedChannel());
    SocketChannel lifeline = listener.accept();
    SocketChannel attendance = session.connect();
    Connection.over(attendance).ask(new Message().add("request", "attend"));
    var ended = new CompletableFuture<Boolean>();
    watch(lifeline, ended);
    watch(attendance, ended);
    var reporter = new Reporter(session::ask);
    try {
      Backend backend = start(attach(listener, shared), opener, reporter);
      ended.join();
      backend.endVariants();
    } catch (DeviceException noDevice) {
      reporter.failure(String.valueOf(noDevice.getMessage()));
    } catch (HostGoneException e) {
      // It may end at any moment.
    }
    // An empty message says goodbye. A stream over the socket would wait for the thread that reads.
    attendance.write(ByteBuffer.wrap(Values.uint(0)));
    // A JVM delays its exit by 0.3 s for threads that wait in the system.
    attendance.shutdownInput();
    listener.close();
  }

  /** Nothing arrives on such a socket but its end. */
  private static void watch(SocketChannel socket, CompletableFuture<Boolean> ended) {
    var watcher =
        new Thread(
            () -> {
              try {
                socket.read(ByteBuffer.allocate(1));
              } catch (IOException reset) {
                // That is an end too.
              }
              ended.complete(true);
            });
    watcher.setDaemon(true);
    watcher.start();
  }

  private HostProcess attach(ServerSocketChannel listener, SharedMemory shared) throws IOException {
    Duration spin = cpuOptions.isPresent() ? SPIN_FOR_CPU : SPIN_FOR_GPU;
    return new HostProcess(
        listener, shared, Runtime.getRuntime().availableProcessors() > 1 ? spin : Duration.ZERO);
  }

  private Backend start(
      HostProcess host, Function<HostProcess, Backend> opener, Reporter reporter) {
    Backend backend = opener.apply(host);
    var device =
        new ClDevice(
            backend, cpuOptions.isPresent() ? Job.Target.CPU : Job.Target.CUDA, compilerName);
    var compiler = new Compiler(session::ask, device, decoder, reporter);
    host.serve(new Dispatcher(new ClPlatform(host, device, compiler, reporter)));
    return backend;
  }

  private Backend openCpu(HostProcess host) {
    return CpuProvider.find()
        .openForApplication(cpuOptions.orElseThrow().withOutput(printingIn(host)));
  }

  /** That takes longest of all, so it begins first, on a thread of its own. */
  private static Function<HostProcess, Backend> startOpeningGpu(SharedMemory shared) {
    var rehearsal = new Rehearsal(shared);
    CompletableFuture<Backend> opening =
        CompletableFuture.supplyAsync(
            () -> GpuBackend.open(0, rehearsal::allocateStaging),
            work -> new Thread(work, "clj-ptx opening").start());
    return host -> {
      try {
        rehearsal.runWith(host);
        Backend gpu = opening.join();
        Rehearsal.runOn(gpu);
        return gpu;
      } catch (CompletionException e) {
        throw e.getCause() instanceof DeviceException noGpu ? noGpu : e;
      } finally {
        // Should the host have gone, the process must not end in the middle of the driver's call.
        opening.handle((gpu, failure) -> true).join();
      }
    };
  }

  private static PrintStream printingIn(HostProcess host) {
    return new PrintStream(
        new OutputStream() {
          @Override
          public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int size) {
            host.reach(thread -> thread.print(bytes, offset, size));
          }
        },
        /* autoFlush= */ false,
        UTF_8);
  }
}
