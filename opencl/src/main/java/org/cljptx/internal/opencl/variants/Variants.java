package org.cljptx.internal.opencl.variants;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.variants.LoadWindow;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.Standing;
import org.cljptx.internal.runtime.variants.Workshop;

/** Serves the library's requests about variants, during one run of a program. */
public final class Variants {
  private static final long FIRST_PROCESS = 1;

  private final Origins origins;
  private final boolean keepsStandings;
  private final Workshop workshop = new Workshop();
  private final List<WatchedProcess> processes = new CopyOnWriteArrayList<>();
  private final List<ProgramTuner> programs = new CopyOnWriteArrayList<>();
  private boolean finished;

  public Variants(Origins origins, boolean keepsStandings) {
    this.origins = origins;
    this.keepsStandings = keepsStandings;
  }

  /**
   * Gives a process its number, and takes its samples until it ends. The driver then takes long to
   * shut down, and up to four times as long beside a busy compiler. So if that process is the
   * program itself, the run finishes meanwhile.
   */
  public void sample(Message request, Connection connection) throws IOException {
    WatchedProcess process = enrol();
    try {
      connection.send(new Message().add("process", processes.indexOf(process) + 1));
      process.follow(connection);
    } finally {
      process.end();
    }
    if (isSupervisor(request.number("parent"))) {
      finish();
    }
  }

  /** As a container's first process it adopts orphans, so its children are not all the program. */
  private static boolean isSupervisor(long process) {
    return process != FIRST_PROCESS
        && ProcessHandle.current().parent().filter(ours -> ours.pid() == process).isPresent();
  }

  WatchedProcess enrol() {
    var process = new WatchedProcess(new LoadWindow(workshop));
    processes.add(process);
    return process;
  }

  public void choose(Message request, Connection connection) {
    WatchedProcess process = sender(request);
    process.chooseThrough(connection);
    process.ended.join();
  }

  public void load(Message request, Connection connection) {
    WatchedProcess process = sender(request);
    process.loadThrough(connection);
    process.ended.join();
  }

  private WatchedProcess sender(Message request) {
    return processes.get((int) request.number("process") - 1);
  }

  /** Names the kernels of an executable that may have variants, and has the known ones loaded. */
  public void watch(Message request, Connection connection) throws IOException {
    watch(sender(request), request, connection);
  }

  void watch(WatchedProcess process, Message request, Connection connection) throws IOException {
    List<byte[]> binaries = request.all("binary");
    List<ProgramTuner> tuners = new ArrayList<>();
    var sites = new Message();
    for (int device = 0; device < binaries.size(); device++) {
      Optional<Origins.Known> known =
          origins.recognise(binaries.get(device), request.all("device").get(device));
      if (known.isPresent()) {
        var tuner = new ProgramTuner(known.get().source(), workshop);
        tuners.add(tuner);
        for (Subject subject : known.get().subjects()) {
          sites.add("site", process.addSite(tuner, subject).add("device", device));
        }
      }
    }
    connection.ask(sites);
    if (keepsStandings) {
      programs.addAll(tuners);
    }
    process.window.openFor(tuners);
    process.synchronise();
    connection.send(new Message());
  }

  /** See {@link Workshop#noteCompilation}. */
  public void noteCompilation(Duration time) {
    workshop.noteCompilation(time);
  }

  /** Leaves to the next run what this one has learnt, as the program has ended. */
  public synchronized void finish() {
    if (finished) {
      return;
    }
    finished = true;
    List<CompletableFuture<?>> ends = new ArrayList<>();
    processes.forEach(process -> ends.add(process.ended));
    workshop.await(ends);
    processes.forEach(WatchedProcess::end);
    workshop.finish();
    workshop.stop();
    origins.stopCompilers();
  }

  public List<Standing> standings() {
    List<Standing> standings = new ArrayList<>();
    programs.forEach(program -> standings.addAll(program.standings()));
    return standings;
  }
}
