package org.cljptx.test.bench;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Host;
import org.cljptx.test.host.Memory;

/** A workload's arrays on one host. All programs on that host work on the very same memory. */
final class DeviceData implements AutoCloseable {
  private final Workload workload;
  private final Map<Argument.Array, Memory> working = new HashMap<>();
  private final Map<Argument.Array, Memory> pristine = new HashMap<>();

  DeviceData(Workload workload, Host host, Staging staging) {
    this.workload = workload;
    for (Argument.Array array : workload.arrays()) {
      Memory memory = host.allocate(array.bytes());
      memory.write(staging.generate(array));
      if (array.role() == Argument.Role.IN) {
        working.put(array, memory);
      } else {
        pristine.put(array, memory);
        working.put(array, host.allocate(array.bytes()));
      }
    }
  }

  /** Runs the kernel on fresh data, so that no other program's result can pass for its own. */
  List<ByteBuffer> outputsOf(Executable program, Staging staging) {
    restore(Argument.Role.OUT);
    launch(program);
    return outputs(staging);
  }

  List<ByteBuffer> outputs(Staging staging) {
    List<Argument.Array> outputs = workload.outputs();
    List<ByteBuffer> contents = staging.reserve(outputs);
    for (int i = 0; i < outputs.size(); i++) {
      memory(outputs.get(i)).readInto(contents.get(i));
    }
    return contents;
  }

  /** Runs the kernel on its first inputs, and returns the device's time in nanoseconds. */
  long launch(Executable program) {
    restore(Argument.Role.INOUT);
    return launchAgain(program);
  }

  /** The same, on what the last launch has left. */
  long launchAgain(Executable program) {
    List<Object> arguments = workload.arguments().stream().map(this::bind).toList();
    return program.launch(workload.kernel(), workload.range(), arguments);
  }

  @Override
  public void close() {
    working.values().forEach(Memory::close);
    pristine.values().forEach(Memory::close);
  }

  void restore(Argument.Role role) {
    pristine.forEach(
        (array, contents) -> {
          if (array.role() == role) {
            memory(array).copyFrom(contents);
          }
        });
  }

  private Object bind(Argument argument) {
    if (argument instanceof Argument.Value value) {
      return value.bytes();
    }
    if (argument instanceof Argument.Local local) {
      return new LocalMemory(local.bytes());
    }
    return memory((Argument.Array) argument);
  }

  private Memory memory(Argument.Array array) {
    return Objects.requireNonNull(working.get(array));
  }
}
