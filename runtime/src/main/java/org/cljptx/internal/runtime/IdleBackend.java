package org.cljptx.internal.runtime;

import java.time.Duration;
import java.util.List;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.DeviceInfo;

/** A device that accepts everything and does nothing, on which the runtime warms itself up. */
public final class IdleBackend implements Backend, Backend.Code, Backend.Entry, Backend.Stream {
  private static final DeviceInfo INFO = new DeviceInfo("idle", "idle", "sm_75", 1, 1024, 1024);

  private record NoMemory(long size) implements Memory {
    @Override
    public void close() {}
  }

  @Override
  public DeviceInfo info() {
    return INFO;
  }

  @Override
  public Memory allocate(long bytes) {
    return new NoMemory(bytes);
  }

  @Override
  public Code load(CompiledProgram program) {
    return this;
  }

  @Override
  public Stream newStream() {
    return this;
  }

  @Override
  public Entry entry(KernelDescription kernel) {
    return this;
  }

  @Override
  public int maxWorkGroupSize() {
    return INFO.maxWorkGroupSize();
  }

  @Override
  public void write(Memory target, long offset, HostData source) {}

  @Override
  public void read(Memory source, long offset, HostData target) {}

  @Override
  public void copy(
      Memory source, long sourceOffset, Memory target, long targetOffset, long bytes) {}

  @Override
  public Duration launch(Entry entry, Grid grid, List<Argument> arguments, LaunchMonitor monitor) {
    return Duration.ZERO;
  }

  @Override
  public void close() {}
}
