package org.cljptx.internal.opencl.api;

import java.nio.ByteBuffer;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.platform.Box;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClImage;
import org.cljptx.internal.opencl.platform.ClQueue;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.PixelEncoder;
import org.cljptx.internal.runtime.Region;
import org.cljptx.runtime.ImageFormat;

/** The commands that read, write, copy and fill images. Origins and regions count pixels. */
final class ImageCommands {
  private static final int COLOUR_BYTES = 16;

  void clEnqueueReadImage(
      ClQueue queue,
      ClImage image,
      boolean blocking,
      Extent origin,
      Extent region,
      long rowPitch,
      long slicePitch,
      long pointer,
      Events events) {
    Region source = image.region(origin, region);
    Box box = image.hostBox(region, rowPitch, slicePitch);
    Command read = Transfers.read(image, source, box, pointer);
    events.enqueue(queue, Cl.COMMAND_READ_IMAGE, blocking, read, image);
  }

  void clEnqueueWriteImage(
      ClQueue queue,
      ClImage image,
      boolean blocking,
      Extent origin,
      Extent region,
      long rowPitch,
      long slicePitch,
      long pointer,
      Events events) {
    Region target = image.region(origin, region);
    Box box = image.hostBox(region, rowPitch, slicePitch);
    Command write = Transfers.write(image, target, box, pointer);
    events.enqueue(queue, Cl.COMMAND_WRITE_IMAGE, blocking, write, image);
  }

  void clEnqueueCopyImage(
      ClQueue queue,
      ClImage source,
      ClImage target,
      Extent sourceOrigin,
      Extent targetOrigin,
      Extent region,
      Events events) {
    Status.IMAGE_FORMAT_MISMATCH.unless(
        source.format().equals(target.format()), "the images have different formats");
    Command copy =
        Transfers.copy(
            source.region(sourceOrigin, region),
            target.region(targetOrigin, region),
            source.bytes(region));
    events.enqueue(queue, Cl.COMMAND_COPY_IMAGE, false, copy, source, target);
  }

  void clEnqueueCopyImageToBuffer(
      ClQueue queue,
      ClImage source,
      ClBuffer target,
      Extent origin,
      Extent region,
      long offset,
      Events events) {
    Region pixels = source.region(origin, region);
    Extent size = source.bytes(region);
    Command copy = Transfers.copy(pixels, packed(target, offset, size), size);
    events.enqueue(queue, Cl.COMMAND_COPY_IMAGE_TO_BUFFER, false, copy, source, target);
  }

  void clEnqueueCopyBufferToImage(
      ClQueue queue,
      ClBuffer source,
      ClImage target,
      long offset,
      Extent origin,
      Extent region,
      Events events) {
    Region pixels = target.region(origin, region);
    Extent size = target.bytes(region);
    Command copy = Transfers.copy(packed(source, offset, size), pixels, size);
    events.enqueue(queue, Cl.COMMAND_COPY_BUFFER_TO_IMAGE, false, copy, source, target);
  }

  private static Region packed(ClBuffer buffer, long offset, Extent size) {
    return buffer.region(Box.of(new Extent(offset, 0, 0), size, 0, 0));
  }

  void clEnqueueFillImage(
      ClQueue queue, ClImage image, long colour, Extent origin, Extent region, Events events) {
    Region target = image.region(origin, region);
    Status.INVALID_VALUE.unless(colour != 0, "the colour is null");
    boolean isDepth = image.format().order() == ImageFormat.ChannelOrder.DEPTH;
    byte[] channels = events.host().read(colour, isDepth ? Float.BYTES : COLOUR_BYTES);
    byte[] pixel = PixelEncoder.encode(image.format(), ByteBuffer.wrap(channels));
    var fill = new Command.Fill(target, image.bytes(region), pixel);
    events.enqueue(queue, Cl.COMMAND_FILL_IMAGE, false, fill, image);
  }
}
