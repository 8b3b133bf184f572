package org.cljptx.internal.runtime;

import java.util.List;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.DeviceInfo;
import org.jspecify.annotations.Nullable;

/** A device that accepts everything and does nothing, on which the runtime warms itself up. */
public final class IdleBackend implements Backend, Backend.Code, Backend.Entry, Backend.Stream {
  private static final DeviceInfo INFO = new DeviceInfo("idle", "idle", "sm_75", 1, 1024, 1024);

  private record NoMemory(long size) implements Memory {
    @Override
    public Memory view(long offset, long bytes, boolean readOnly) {
      return new NoMemory(bytes);
    }

    @Override
    public void close() {}
  }

  @Override
  public DeviceInfo info() {
    return INFO;
  }

  @Override
  public DeviceLimits limits() {
    return new DeviceLimits(0, 0, 0, 0, 0, Extent.linear(0), Extent.linear(0), 0);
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
  public Stream newStream(boolean timed, boolean outOfOrder) {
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
  public boolean blocks(Command command, boolean listsAny) {
    return command instanceof Command.Launch;
  }

  @Override
  public @Nullable Fence start(Command command, List<Fence> after, CommandMonitor monitor) {
    return null;
  }

  @Override
  public void close() {}
}
