package org.cljptx.internal.opencl.platform;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.queue.CommandQueue;
import org.cljptx.internal.runtime.queue.Task;

/** A command queue. */
public final class ClQueue extends ClObject {
  public static final long SUPPORTED =
      Cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | Cl.QUEUE_PROFILING_ENABLE;

  private final ClContext context;
  private final ClDevice device;
  private final long flags;
  private final Properties properties;
  private final CommandQueue commands;

  public ClQueue(ClContext context, ClDevice device, long flags, Properties properties) {
    super(context);
    this.context = context;
    this.device = device;
    this.flags = flags;
    this.properties = properties;
    Set<CommandQueue.Trait> traits = EnumSet.of(CommandQueue.Trait.LENIENT);
    if ((flags & Cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
      traits.add(CommandQueue.Trait.OUT_OF_ORDER);
    }
    if (isProfiled()) {
      traits.add(CommandQueue.Trait.TIMED);
    }
    commands = new CommandQueue(device.backend(), traits);
    Reporter reporter = context.platform().reporter();
    commands.onFaults(faults -> faults.forEach(reporter::fault));
    commands.onFailure(reporter::failure);
  }

  public ClContext context() {
    return context;
  }

  public ClDevice device() {
    return device;
  }

  public long flags() {
    return flags;
  }

  public Properties properties() {
    return properties;
  }

  public boolean isProfiled() {
    return (flags & Cl.QUEUE_PROFILING_ENABLE) != 0;
  }

  /** See {@link CommandQueue#awaitRoom}. */
  public void awaitRoom() {
    commands.awaitRoom();
  }

  public Task submit(Command command, List<Lifetime> uses, List<Task> after, boolean blocking) {
    return blocking ? commands.run(command, uses, after) : commands.submit(command, uses, after);
  }

  /** For a command whose end the host neither waits for nor has an event of. */
  public Task post(Command command, List<Lifetime> uses, List<Task> after) {
    return commands.post(command, uses, after);
  }

  @Override
  void dispose(HostThread host) {
    commands.closeWhenIdle(() -> {});
    depart(host);
  }
}
