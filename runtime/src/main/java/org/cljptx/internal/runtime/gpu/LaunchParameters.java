package org.cljptx.internal.runtime.gpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.cljptx.internal.memory.Untracked;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.internal.runtime.Resource;

/**
 * The table of pointers to parameter values that {@code cuLaunchKernel} takes, by docs/abi.md. It
 * ends in the range entry's parameters, which a launch of the plain entry does not read.
 */
final class LaunchParameters implements Resource {
  /** That of the largest type, {@code long16}. */
  private static final int LOCAL_ALIGNMENT = 128;

  private static final int RANGE_PARAMETERS = 1 + 3 * Extent.DIMENSIONS;

  private final BytePointer memory;
  private final PointerPointer<Pointer> pointers;
  private final ByteBuffer table;
  private final ByteBuffer values;
  private final int firstGroupPosition;
  private int sharedBytes;

  LaunchParameters(List<Argument> arguments, Grid grid) {
    int tableBytes = (arguments.size() + RANGE_PARAMETERS) * Long.BYTES;
    int valueBytes = tableBytes;
    for (Argument argument : arguments) {
      valueBytes +=
          argument instanceof Argument.Value value
              ? value.bytes().remaining()
              : ImageAbi.DESCRIPTOR_BYTES;
    }
    memory = Untracked.zeros(tableBytes + valueBytes);
    pointers = new PointerPointer<>(memory);
    table = memory.asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    values = table.duplicate().order(ByteOrder.LITTLE_ENDIAN).position(tableBytes);

    arguments.forEach(this::add);
    next().putInt(grid.dimensions());
    add(grid.offset());
    firstGroupPosition = values.position();
    add(new Extent(0, 0, 0));
    add(grid.groups());
  }

  private void add(Argument argument) {
    if (argument instanceof Argument.Value value) {
      next().put(value.bytes().duplicate());
    } else if (argument instanceof Argument.Pointer pointer) {
      next().putLong(GpuMemory.address(pointer.memory()));
    } else if (argument instanceof Argument.Pixels image) {
      long handle = ((GpuStorage) image.memory()).handle(image.isWritten());
      next().put(ImageAbi.descriptor(image, handle));
    } else if (argument instanceof Argument.Local local) {
      int offset = (sharedBytes + LOCAL_ALIGNMENT - 1) & -LOCAL_ALIGNMENT;
      next().putInt(offset);
      sharedBytes = offset + local.bytes();
    } else {
      next().putLong(0);
    }
  }

  private void add(Extent extent) {
    next().putLong(extent.x());
    next().putLong(extent.y());
    next().putLong(extent.z());
  }

  /** Begins a parameter. The driver copies the values, so they need no alignment. */
  private ByteBuffer next() {
    table.putLong(memory.address() + values.position());
    return values;
  }

  /** The table for a launch whose first block is the given work-group. */
  PointerPointer<Pointer> table(Extent firstGroup) {
    for (int dimension = 0; dimension < Extent.DIMENSIONS; dimension++) {
      values.putLong(firstGroupPosition + dimension * Long.BYTES, firstGroup.get(dimension));
    }
    return pointers;
  }

  /** The dynamic shared memory that the {@code __local} arguments need. */
  int sharedBytes() {
    return sharedBytes;
  }

  @Override
  public void close() {
    memory.close();
  }
}
