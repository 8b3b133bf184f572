package org.cljptx.internal.cpu.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Precedence;
import org.cljptx.internal.runtime.Region;
import org.cljptx.runtime.Fault;

/** Judges what one command has done to buffers. */
public final class CommandCheck {
  private final Precedence precedence;
  private final boolean mayBeUnordered;
  private final List<Fault> faults = new ArrayList<>();

  /**
   * Starts the check.
   *
   * @param mayBeUnordered whether the device has several queues, or one that is out of order
   */
  public CommandCheck(Precedence precedence, boolean mayBeUnordered) {
    this.precedence = precedence;
    this.mayBeUnordered = mayBeUnordered;
  }

  /** Whether it needs to know what a kernel reads, which slows the kernel down. */
  public boolean needsReads() {
    return mayBeUnordered;
  }

  public boolean needsWrites(WatchedBuffer buffer) {
    return mayBeUnordered || buffer.isReadOnly() || buffer.history().isMapped();
  }

  /** Judges all that a kernel did through one object, which faults call {@code name}. */
  public void addKernelUses(WatchedBuffer buffer, String name, List<BufferUse> uses) {
    for (BufferUse use : uses) {
      if (use.writes() && buffer.isReadOnly()) {
        forbid(
            use,
            at(use, use.bytes().first(), buffer, name) + ", which is read-only for kernels",
            "create the buffer as one that kernels may write");
      }
      requireUnmapped(buffer, name, use);
    }
    requireOrdered(buffer, name, uses);
  }

  /** Judges any command but a launch. */
  public void addTransfer(Command command) {
    if (command instanceof Command.Write write) {
      transfer(write.target(), write.size(), true, "write from the host", write.ofMapping());
    } else if (command instanceof Command.Read read) {
      transfer(read.source(), read.size(), false, "read by the host", read.ofMapping());
    } else if (command instanceof Command.Copy copy) {
      transfer(copy.source(), copy.size(), false, "read by a copy", false);
      transfer(copy.target(), copy.size(), true, "write by a copy", false);
    } else if (command instanceof Command.Fill fill) {
      transfer(fill.target(), fill.size(), true, "fill", false);
    } else if (command instanceof Command.Map map) {
      Region region = map.mapping().region();
      buffer(region).history().map(map.mapping(), bytes(region, map.mapping().size()));
    } else if (command instanceof Command.Unmap unmap) {
      buffer(unmap.mapping().region()).history().unmap(unmap.mapping());
    }
  }

  public List<Fault> faults() {
    return faults;
  }

  private void transfer(
      Region region, Extent size, boolean writes, String action, boolean ofMapping) {
    WatchedBuffer buffer = buffer(region);
    String name = "a buffer or image of " + buffer.size() + " bytes";
    var use = new BufferUse(bytes(region, size), writes, false, action, "", List.of());
    if (!ofMapping) {
      requireUnmapped(buffer, name, use);
    }
    requireOrdered(buffer, name, List.of(use));
  }

  private void requireUnmapped(WatchedBuffer buffer, String name, BufferUse use) {
    if (use.writes()) {
      buffer
          .history()
          .firstMapped(use.bytes())
          .ifPresent(
              offset ->
                  forbid(
                      use,
                      at(use, offset, buffer, name) + ", which is mapped",
                      "unmap it before this command"));
    }
  }

  private void requireOrdered(WatchedBuffer buffer, String name, List<BufferUse> uses) {
    buffer
        .history()
        .add(precedence, uses)
        .ifPresent(found -> faults.add(race(found, buffer, name)));
  }

  private static Fault race(BufferHistory.Conflict conflict, WatchedBuffer buffer, String name) {
    BufferUse use = conflict.use();
    BufferUse other = conflict.other();
    String role =
        other.kernel().isEmpty()
            ? "conflicts with a " + other.action()
            : "conflicts with this " + other.action() + " in kernel '" + other.kernel() + "'";
    return new Fault(
        Fault.Kind.DATA_RACE,
        "data race between commands: " + at(use, conflict.offset(), buffer, name),
        use.kernel(),
        List.of(use.place(""), other.place(role)),
        Optional.of("make one command wait for the other's event"));
  }

  private void forbid(BufferUse use, String message, String hint) {
    faults.add(
        new Fault(
            Fault.Kind.INVALID_ACCESS,
            message,
            use.kernel(),
            List.of(use.place("")),
            Optional.of(hint)));
  }

  private static String at(BufferUse use, long offset, WatchedBuffer buffer, String name) {
    return use.action() + " at offset " + (offset - buffer.origin()) + " of " + name;
  }

  private static ByteRuns bytes(Region region, Extent size) {
    return ByteRuns.of(buffer(region).origin(), region, size);
  }

  private static WatchedBuffer buffer(Region region) {
    return (WatchedBuffer) region.memory();
  }
}
