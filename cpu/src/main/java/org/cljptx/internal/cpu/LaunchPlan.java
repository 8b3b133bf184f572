package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cljptx.internal.cpu.commands.WatchedBuffer;
import org.cljptx.internal.cpu.lower.HostKernel;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.Variable;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.program.KernelParameter;
import org.jspecify.annotations.Nullable;

/** Lays out the memory of one launch: the kernel's variables, its arguments and their buffers. */
public final class LaunchPlan {
  /** Enough for atomics. Other accesses assume no alignment of the real address. */
  private static final int VARIABLE_ALIGNMENT = 16;

  /** The object that a parameter, given by its index, points to. */
  public record Binding(int parameter, Argument argument, MemoryObject object) {}

  private final List<Binding> bindings = new ArrayList<>();
  private final TreeMap<Integer, MemoryObject> objects = new TreeMap<>();
  private final Map<Integer, CpuMemory> buffers = new HashMap<>();
  private long localBytes;
  private long privateBytes;

  /** Plans a launch, and writes its arguments into memory from {@code arena}. */
  LaunchPlan(CpuKernel kernel, List<Argument> arguments, Arena arena) {
    HostKernel lowered = kernel.lowered();
    for (Variable variable : lowered.variables()) {
      String description =
          variable.name().isEmpty()
              ? "a " + variable.space() + " object"
              : variable.space() + " variable '" + variable.name() + "'";
      if (variable.isStatic()) {
        long address = kernel.code().address(variable);
        add(variable.id(), description, variable.space(), variable.size(), address);
      } else {
        reserve(variable.id(), description, variable.space(), variable.size());
      }
    }
    int size = lowered.argumentOffsets().get(arguments.size());
    long address = arena.allocate(size, "kernel arguments");
    add(lowered.argumentsId(), "the kernel's arguments", Space.CONSTANT, size, address);
    for (int i = 0; i < arguments.size(); i++) {
      int start = lowered.argumentOffsets().get(i);
      int end = lowered.argumentOffsets().get(i + 1);
      int localId = lowered.argumentsId() + 2 * (i + 1);
      KernelParameter parameter = kernel.description().parameters().get(i);
      pass(arguments.get(i), parameter, localId, RawPointer.view(address + start, end - start));
      bind(i, arguments.get(i), localId);
    }
  }

  private void bind(int parameter, Argument argument, int localId) {
    int id = localId;
    if (argument instanceof Argument.Pointer pointer) {
      id = ((CpuMemory) pointer.memory()).objectId();
    } else if (argument instanceof Argument.Pixels image) {
      id = ((CpuMemory) image.memory()).objectId();
    }
    MemoryObject object = objects.get(id);
    if (object != null) {
      bindings.add(new Binding(parameter, argument, object));
    }
  }

  private void pass(Argument argument, KernelParameter parameter, int localId, ByteBuffer slot) {
    String name = "'" + parameter.name() + "'";
    if (argument instanceof Argument.Value value) {
      slot.put(value.bytes().duplicate());
    } else if (argument instanceof Argument.Local local) {
      reserve(localId, "local argument " + name, Space.LOCAL, local.bytes());
      slot.putLong(VirtualAddress.of(localId));
    } else if (argument instanceof Argument.Pointer pointer) {
      boolean isConstant = parameter.kind() == KernelParameter.Kind.CONSTANT_POINTER;
      Space space = isConstant ? Space.CONSTANT : Space.GLOBAL;
      slot.putLong(expose((CpuMemory) pointer.memory(), space + " buffer " + name));
    } else if (argument instanceof Argument.Pixels image) {
      slot.put(ImageAbi.descriptor(image, expose((CpuMemory) image.memory(), "image " + name)));
    }
  }

  /** Gives the virtual address. Another parameter may take the same memory, so it is writable. */
  private long expose(CpuMemory memory, String description) {
    if (!objects.containsKey(memory.objectId())) {
      add(memory.objectId(), description, Space.GLOBAL, memory.size(), memory.address());
      buffers.put(memory.objectId(), memory);
    }
    return VirtualAddress.of(memory.objectId());
  }

  private void reserve(int id, String description, Space space, long size) {
    long padded = (size + VARIABLE_ALIGNMENT - 1) & -VARIABLE_ALIGNMENT;
    if (space == Space.LOCAL) {
      add(id, description, space, size, localBytes);
      localBytes += padded;
    } else {
      add(id, description, space, size, privateBytes);
      privateBytes += padded;
    }
  }

  private void add(int id, String description, Space space, long size, long address) {
    objects.put(id, new MemoryObject(id, description, space, size, address));
  }

  public List<Binding> bindings() {
    return bindings;
  }

  public boolean isImage(MemoryObject object) {
    return bindings.stream()
        .anyMatch(
            bound -> bound.object.equals(object) && bound.argument instanceof Argument.Pixels);
  }

  public Collection<MemoryObject> objects() {
    return objects.values();
  }

  public @Nullable MemoryObject object(int id) {
    return objects.get(id);
  }

  /** The address of a buffer's {@link BufferShadow}; 0 for an object that is wholly set. */
  public long shadowOf(MemoryObject object) {
    CpuMemory buffer = buffers.get(object.id());
    return buffer == null ? 0 : buffer.shadowAddress();
  }

  Collection<CpuMemory> buffers() {
    return buffers.values();
  }

  /** Null unless the object is a buffer or an image. */
  public @Nullable WatchedBuffer buffer(int id) {
    return buffers.get(id);
  }

  /** One more than the highest object id. */
  public int idLimit() {
    return objects.lastKey() + 1;
  }

  /** Of one work-group. */
  public long localBytes() {
    return localBytes;
  }

  /** Of one work-item. */
  public long privateBytes() {
    return privateBytes;
  }
}
