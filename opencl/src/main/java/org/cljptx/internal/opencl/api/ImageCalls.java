package org.cljptx.internal.opencl.api;

import java.util.Arrays;
import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClImage;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClSampler;
import org.cljptx.internal.opencl.platform.ImageFormats;
import org.cljptx.internal.opencl.platform.MemoryFlags;
import org.cljptx.internal.opencl.platform.Properties;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.DeviceLimits;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/** The calls that create images and samplers, and their queries. */
record ImageCalls(ClPlatform platform) {
  private static final int FORMAT_BYTES = 8;
  private static final int DESCRIPTOR_WORDS = 9;

  /** A {@code cl_image_desc}; {@code levels} holds the counts of mipmaps and samples. */
  private record Descriptor(
      int type,
      long width,
      long height,
      long depth,
      long layers,
      long rowPitch,
      long slicePitch,
      long levels,
      long object) {}

  ClImage clCreateImage(
      HostThread host, ClContext context, long flags, long format, long descriptor, long pointer) {
    return clCreateImageWithProperties(host, context, 0, flags, format, descriptor, pointer);
  }

  ClImage clCreateImageWithProperties(
      HostThread host,
      ClContext context,
      long properties,
      long flags,
      long format,
      long descriptor,
      long pointer) {
    Properties none = Properties.read(host, properties, Status.INVALID_PROPERTY);
    ClMemory.Request request = MemoryCalls.request(context, none, flags, pointer);
    Status.INVALID_IMAGE_FORMAT_DESCRIPTOR.unless(format != 0, "the format is null");
    Status.INVALID_IMAGE_DESCRIPTOR.unless(descriptor != 0, "the descriptor is null");
    long[] w = host.readWords(descriptor, DESCRIPTOR_WORDS);
    return create(
        host,
        request,
        format,
        new Descriptor((int) w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]));
  }

  ClImage clCreateImage2D(
      HostThread host,
      ClContext context,
      long flags,
      long format,
      long width,
      long height,
      long rowPitch,
      long pointer) {
    var descriptor = new Descriptor(Cl.MEM_OBJECT_IMAGE2D, width, height, 0, 0, rowPitch, 0, 0, 0);
    return create(
        host, MemoryCalls.request(context, Properties.NONE, flags, pointer), format, descriptor);
  }

  ClImage clCreateImage3D(
      HostThread host,
      ClContext context,
      long flags,
      long format,
      long width,
      long height,
      long depth,
      long rowPitch,
      long slicePitch,
      long pointer) {
    var descriptor =
        new Descriptor(Cl.MEM_OBJECT_IMAGE3D, width, height, depth, 0, rowPitch, slicePitch, 0, 0);
    return create(
        host, MemoryCalls.request(context, Properties.NONE, flags, pointer), format, descriptor);
  }

  private ClImage create(
      HostThread host, ClMemory.Request request, long formatAddress, Descriptor given) {
    Status.INVALID_IMAGE_FORMAT_DESCRIPTOR.unless(formatAddress != 0, "the format is null");
    ImageShape.Type type =
        ImageFormats.type(given.type())
            .orElseThrow(() -> Status.INVALID_IMAGE_DESCRIPTOR.because("the type is no image's"));
    ImageFormat format = ImageFormats.parse(host.read(formatAddress, FORMAT_BYTES), type);
    Status.INVALID_IMAGE_DESCRIPTOR.unless(given.levels() == 0, "there are no mipmaps or samples");
    ImageShape shape = shape(type, given);
    if (type == ImageShape.Type.IMAGE1D_BUFFER) {
      ClBuffer buffer = platform.handles().find(ClBuffer.class, given.object());
      if (buffer == null) {
        throw Status.INVALID_IMAGE_DESCRIPTOR.because(
            "the buffer " + platform.handles().whyNot(given.object()));
      }
      request.context().requireSame(buffer.context(), "buffer");
      return ClImage.over(buffer, request, shape, format);
    }
    (type == ImageShape.Type.IMAGE2D ? Status.INVALID_OPERATION : Status.INVALID_IMAGE_DESCRIPTOR)
        .unless(given.object() == 0, "only an image1d_buffer_t can lie in another object");
    Status.INVALID_IMAGE_SIZE.unless(
        shape.pixels() * format.pixelSize() <= platform.device().maxAllocation(),
        "the image has more bytes than CL_DEVICE_MAX_MEM_ALLOC_SIZE");
    return ClImage.create(request, shape, format, given.rowPitch(), given.slicePitch());
  }

  private ImageShape shape(ImageShape.Type type, Descriptor given) {
    long[] sizes =
        switch (type) {
          case IMAGE1D, IMAGE1D_BUFFER -> new long[] {given.width()};
          case IMAGE1D_ARRAY -> new long[] {given.width(), given.layers()};
          case IMAGE2D -> new long[] {given.width(), given.height()};
          case IMAGE2D_ARRAY -> new long[] {given.width(), given.height(), given.layers()};
          case IMAGE3D -> new long[] {given.width(), given.height(), given.depth()};
        };
    Extent largest = largest(platform.device().backend().limits(), type);
    for (int axis = 0; axis < sizes.length; axis++) {
      if (sizes[axis] <= 0 || sizes[axis] > largest.get(axis)) {
        throw Status.INVALID_IMAGE_SIZE.because(
            "an %s has from 1 to %s pixels, not %s"
                .formatted(
                    type,
                    largest.format(sizes.length),
                    Extent.padded(sizes, 1).format(sizes.length)));
      }
    }
    return ImageShape.of(type, Arrays.stream(sizes).mapToInt(size -> (int) size).toArray());
  }

  /** OpenCL has one limit for the widths of all images that are flat. */
  static Extent largest(DeviceLimits limits, ImageShape.Type type) {
    long width = Math.min(limits.image1dWidth(), limits.image2d().x());
    return switch (type) {
      case IMAGE1D_BUFFER -> Extent.linear(limits.image1dBufferWidth());
      case IMAGE1D, IMAGE1D_ARRAY -> new Extent(width, limits.imageLayers(), 1);
      case IMAGE2D, IMAGE2D_ARRAY -> new Extent(width, limits.image2d().y(), limits.imageLayers());
      case IMAGE3D -> limits.image3d();
    };
  }

  void clGetSupportedImageFormats(
      HostThread host,
      ClContext unused,
      long flags,
      int type,
      int capacity,
      long list,
      long count) {
    var unusedFlags = new MemoryFlags(flags);
    Status.INVALID_VALUE.unless(capacity != 0 || list == 0, "there is no room for an answer");
    List<ImageFormat> formats =
        ImageFormats.supported(
            ImageFormats.type(type)
                .orElseThrow(() -> Status.INVALID_VALUE.because("the type is no image's")));
    for (int i = 0; list != 0 && i < formats.size() && i < Integer.toUnsignedLong(capacity); i++) {
      host.write(list + (long) i * FORMAT_BYTES, ImageFormats.toBytes(formats.get(i)));
    }
    host.write(count, Values.uint(formats.size()));
  }

  void clGetImageInfo(ClImage image, int name, Query query) {
    ImageShape shape = image.shape();
    ImageShape.Type type = shape.type();
    boolean isArray =
        type == ImageShape.Type.IMAGE1D_ARRAY || type == ImageShape.Type.IMAGE2D_ARRAY;
    int axes = type.coordinates() - (isArray ? 1 : 0);
    query.answer(
        switch (name) {
          case Cl.IMAGE_FORMAT -> ImageFormats.toBytes(image.format());
          case Cl.IMAGE_ELEMENT_SIZE -> Values.ulong(image.format().pixelSize());
          case Cl.IMAGE_ROW_PITCH -> Values.ulong(image.rowPitch());
          case Cl.IMAGE_SLICE_PITCH -> Values.ulong(image.slicePitch());
          case Cl.IMAGE_WIDTH -> Values.ulong(shape.size(0));
          case Cl.IMAGE_HEIGHT -> Values.ulong(axes > 1 ? shape.size(1) : 0);
          case Cl.IMAGE_DEPTH -> Values.ulong(axes > 2 ? shape.size(2) : 0);
          case Cl.IMAGE_ARRAY_SIZE -> Values.ulong(isArray ? shape.size(axes) : 0);
          case Cl.IMAGE_BUFFER -> Query.handle(image.parent());
          case Cl.IMAGE_NUM_MIP_LEVELS, Cl.IMAGE_NUM_SAMPLES -> Values.uint(0);
          default -> throw Query.unknown();
        });
  }

  ClSampler clCreateSampler(ClContext context, boolean normalized, int addressing, int filter) {
    return new ClSampler(context, Properties.NONE, normalized ? Cl.TRUE : 0, addressing, filter);
  }

  ClSampler clCreateSamplerWithProperties(HostThread host, ClContext context, long address) {
    Properties properties =
        Properties.read(
            host,
            address,
            Status.INVALID_VALUE,
            Cl.SAMPLER_NORMALIZED_COORDS,
            Cl.SAMPLER_ADDRESSING_MODE,
            Cl.SAMPLER_FILTER_MODE);
    return new ClSampler(
        context,
        properties,
        properties.get(Cl.SAMPLER_NORMALIZED_COORDS, Cl.TRUE),
        properties.get(Cl.SAMPLER_ADDRESSING_MODE, Cl.ADDRESS_CLAMP),
        properties.get(Cl.SAMPLER_FILTER_MODE, Cl.FILTER_NEAREST));
  }

  void clRetainSampler(ClSampler sampler) {
    sampler.retain();
  }

  void clReleaseSampler(HostThread host, ClSampler sampler) {
    sampler.release(host);
  }

  void clGetSamplerInfo(ClSampler sampler, int name, Query query) {
    query.answer(sampler.info(name));
  }
}
