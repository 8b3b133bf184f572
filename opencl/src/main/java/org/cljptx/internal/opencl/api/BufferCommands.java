package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.platform.Box;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;

/** The commands that read, write, copy and fill buffers. */
final class BufferCommands {
  private static final int LARGEST_PATTERN = 128;

  void clEnqueueReadBuffer(
      ClQueue queue,
      ClBuffer buffer,
      boolean blocking,
      long offset,
      long size,
      long pointer,
      Events events) {
    Command read = Transfers.read(buffer, buffer.region(offset, size), linear(size), pointer);
    events.enqueue(queue, Cl.COMMAND_READ_BUFFER, blocking, unlessEmpty(size, read), buffer);
  }

  void clEnqueueWriteBuffer(
      ClQueue queue,
      ClBuffer buffer,
      boolean blocking,
      long offset,
      long size,
      long pointer,
      Events events) {
    Command write = Transfers.write(buffer, buffer.region(offset, size), linear(size), pointer);
    events.enqueue(queue, Cl.COMMAND_WRITE_BUFFER, blocking, unlessEmpty(size, write), buffer);
  }

  void clEnqueueCopyBuffer(
      ClQueue queue,
      ClBuffer source,
      ClBuffer target,
      long sourceOffset,
      long targetOffset,
      long size,
      Events events) {
    Command copy =
        Transfers.copy(
            source.region(sourceOffset, size),
            target.region(targetOffset, size),
            Extent.linear(size));
    events.enqueue(queue, Cl.COMMAND_COPY_BUFFER, false, unlessEmpty(size, copy), source, target);
  }

  void clEnqueueFillBuffer(
      ClQueue queue,
      ClBuffer buffer,
      long pattern,
      long patternSize,
      long offset,
      long size,
      Events events) {
    Region target = buffer.region(offset, size);
    Status.INVALID_VALUE.unless(
        pattern != 0
            && Long.bitCount(patternSize) == 1
            && patternSize > 0
            && patternSize <= LARGEST_PATTERN,
        "the pattern must have 1, 2, 4, 8, 16, 32, 64 or 128 bytes");
    Status.INVALID_VALUE.unless(
        offset % patternSize == 0 && size % patternSize == 0,
        "the offset and the size must be multiples of the pattern's size");
    byte[] bytes = events.host().read(pattern, (int) patternSize);
    var fill = new Command.Fill(target, Extent.linear(size), bytes);
    events.enqueue(queue, Cl.COMMAND_FILL_BUFFER, false, unlessEmpty(size, fill), buffer);
  }

  void clEnqueueReadBufferRect(
      ClQueue queue,
      ClBuffer buffer,
      boolean blocking,
      Rectangles boxes,
      long pointer,
      Events events) {
    Command read = Transfers.read(buffer, buffer.region(boxes.first()), boxes.second(), pointer);
    events.enqueue(queue, Cl.COMMAND_READ_BUFFER_RECT, blocking, read, buffer);
  }

  void clEnqueueWriteBufferRect(
      ClQueue queue,
      ClBuffer buffer,
      boolean blocking,
      Rectangles boxes,
      long pointer,
      Events events) {
    Command write = Transfers.write(buffer, buffer.region(boxes.first()), boxes.second(), pointer);
    events.enqueue(queue, Cl.COMMAND_WRITE_BUFFER_RECT, blocking, write, buffer);
  }

  void clEnqueueCopyBufferRect(
      ClQueue queue, ClBuffer source, ClBuffer target, Rectangles boxes, Events events) {
    Box from = boxes.first();
    Box to = boxes.second();
    Status.INVALID_VALUE.unless(
        !source.equals(target)
            || from.rowPitch() == to.rowPitch()
            || from.slicePitch() == to.slicePitch(),
        "a copy within one buffer cannot change both pitches");
    Command copy = Transfers.copy(source.region(from), target.region(to), boxes.size());
    events.enqueue(queue, Cl.COMMAND_COPY_BUFFER_RECT, false, copy, source, target);
  }

  private static Box linear(long size) {
    return new Box(0, Extent.linear(size), size, size);
  }

  private static Command unlessEmpty(long size, Command command) {
    return size == 0 ? new Command.Marker() : command;
  }
}
