package org.cljptx.internal.runtime;

import java.util.List;

/** What a queue can do. Whoever makes a command has checked its bounds and arguments. */
public sealed interface Command {
  /**
   * Copies from the host.
   *
   * @param ofMapping whether it brings back what the host wrote into a {@link Mapping}
   */
  record Write(HostMemory source, Region target, Extent size, boolean ofMapping)
      implements Command {
    public Write(HostMemory source, Region target, Extent size) {
      this(source, target, size, false);
    }
  }

  /**
   * Copies to the host.
   *
   * @param ofMapping whether it provides the contents of a {@link Mapping}
   */
  record Read(Region source, HostMemory target, Extent size, boolean ofMapping) implements Command {
    public Read(Region source, HostMemory target, Extent size) {
      this(source, target, size, false);
    }
  }

  /** Copies between boxes that do not overlap. */
  record Copy(Region source, Region target, Extent size) implements Command {}

  /** Repeats a pattern, whose length divides that of a row. */
  @SuppressWarnings("ArrayRecordComponent") // Commands are never compared.
  record Fill(Region target, Extent size, byte[] pattern) implements Command {}

  record Launch(Backend.Entry entry, Grid grid, List<Argument> arguments) implements Command {}

  /** Begins a mapping. It moves no data. */
  @SuppressWarnings("AvoidCommonTypeNames") // OpenCL's word, and always qualified.
  record Map(Mapping mapping) implements Command {}

  /** Ends a mapping. It moves no data. */
  record Unmap(Mapping mapping) implements Command {}

  /** Waits for the tasks that it lists or, if there are none, for all earlier ones of its queue. */
  record Marker() implements Command {}

  /** A marker for which all later commands of its queue wait. */
  record Barrier() implements Command {}
}
