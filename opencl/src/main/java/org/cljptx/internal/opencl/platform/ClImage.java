package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Region;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/** An image. */
public final class ClImage extends ClMemory {
  private final ImageShape shape;
  private final ImageFormat format;

  /** How the host sees all pixels in a mapping. */
  private final Box layout;

  private ClImage(Request request, ImageShape shape, ImageFormat format, Box layout) {
    super(
        request,
        request.context().platform().device().backend().allocate(shape, format),
        layout.span(),
        /* guardsWrites= */ false);
    this.shape = shape;
    this.format = format;
    this.layout = layout;
  }

  private ClImage(Request request, ImageShape shape, ImageFormat format, ClBuffer buffer) {
    super(request, buffer, 0, shape.pixels() * format.pixelSize());
    this.shape = shape;
    this.format = format;
    this.layout = hostBox(shape, bytes(pixels(shape), format), 0, 0);
  }

  /** Takes the pitches of the host's pixels, if it gives any. */
  public static ClImage create(
      Request request, ImageShape shape, ImageFormat format, long rowPitch, long slicePitch) {
    request.flags().requireFits(request.pointer());
    Status.INVALID_IMAGE_DESCRIPTOR.unless(
        request.pointer() != 0 || (rowPitch == 0 && slicePitch == 0),
        "there is a pitch, but no host pointer");
    Extent size = bytes(pixels(shape), format);
    Box given;
    try {
      Status.INVALID_VALUE.unless(
          rowPitch % format.pixelSize() == 0, "the row pitch is not whole pixels");
      given = hostBox(shape, size, rowPitch, slicePitch);
    } catch (ClException wrongPitch) {
      throw Status.INVALID_IMAGE_DESCRIPTOR.because(wrongPitch.explanation());
    }
    Box layout = request.usedPointer() != 0 ? given : hostBox(shape, size, 0, 0);
    var image = new ClImage(request, shape, format, layout);
    if (request.pointer() != 0) {
      Region all = image.region(new Extent(0, 0, 0), pixels(shape));
      request.context().platform().upload(given.behind(request.pointer()), all, size);
    }
    return image;
  }

  /** Makes an {@code image1d_buffer_t}. */
  public static ClImage over(ClBuffer buffer, Request given, ImageShape shape, ImageFormat format) {
    MemoryFlags flags = given.flags().within(buffer.flags());
    Status.INVALID_HOST_PTR.unless(given.pointer() == 0, "the buffer holds the pixels");
    Status.INVALID_IMAGE_SIZE.unless(
        shape.pixels() * format.pixelSize() <= buffer.size(), "the buffer is too small");
    var request =
        new Request(given.context(), flags, given.properties(), buffer.request().pointer());
    return new ClImage(request, shape, format, buffer);
  }

  private static Extent pixels(ImageShape shape) {
    return new Extent(shape.size(0), shape.size(1), shape.size(2));
  }

  private static Extent bytes(Extent pixels, ImageFormat format) {
    return new Extent(pixels.x() * format.pixelSize(), pixels.y(), pixels.z());
  }

  /** The layers of a one-dimensional array count as rows, but lie a slice pitch apart. */
  private static Box hostBox(ImageShape shape, Extent size, long rowPitch, long slicePitch) {
    boolean layersAreRows = shape.type() == ImageShape.Type.IMAGE1D_ARRAY && slicePitch != 0;
    return Box.of(
        new Extent(0, 0, 0),
        size,
        layersAreRows ? slicePitch : rowPitch,
        shape.type().coordinates() == Extent.DIMENSIONS ? slicePitch : 0);
  }

  /** Where the host has a region of pixels. */
  public Box hostBox(Extent pixels, long rowPitch, long slicePitch) {
    return hostBox(shape, bytes(pixels), rowPitch, slicePitch);
  }

  /** Where a mapping shows a region, from {@link #mappedAddress} on. */
  public Box mappedBox(Extent origin, Extent pixels) {
    return Box.of(bytes(origin), bytes(pixels), layout.rowPitch(), layout.slicePitch());
  }

  public Extent bytes(Extent pixels) {
    return bytes(pixels, format);
  }

  /** Checks that some pixels lie within the image, and returns their place. */
  public Region region(Extent origin, Extent pixels) {
    for (int axis = 0; axis < Extent.DIMENSIONS; axis++) {
      if (origin.get(axis) < 0
          || pixels.get(axis) <= 0
          || pixels.get(axis) > shape.size(axis) - origin.get(axis)) {
        throw Status.INVALID_VALUE.because(
            "the region %s at %s does not fit a %s".formatted(pixels, origin, shape));
      }
    }
    return Region.pixels(memory(), shape, format, origin).moved(offset(), 0, 0);
  }

  public ImageShape shape() {
    return shape;
  }

  public ImageFormat format() {
    return format;
  }

  public long rowPitch() {
    return layout.rowPitch();
  }

  /** 0 for an image that has neither slices nor layers. */
  public long slicePitch() {
    return switch (shape.type()) {
      case IMAGE1D_ARRAY -> layout.rowPitch();
      case IMAGE2D_ARRAY, IMAGE3D -> layout.slicePitch();
      default -> 0;
    };
  }

  @Override
  public int type() {
    return ImageFormats.code(shape.type());
  }
}
