package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CUDA_ARRAY3D_LAYERED;
import static org.bytedeco.cuda.global.cudart.CUDA_ARRAY3D_SURFACE_LDST;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_FLOAT;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_HALF;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_SIGNED_INT16;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_SIGNED_INT32;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_SIGNED_INT8;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_UNSIGNED_INT16;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_UNSIGNED_INT32;
import static org.bytedeco.cuda.global.cudart.CU_AD_FORMAT_UNSIGNED_INT8;
import static org.bytedeco.cuda.global.cudart.CU_RESOURCE_TYPE_ARRAY;
import static org.bytedeco.cuda.global.cudart.CU_TRSF_READ_AS_INTEGER;
import static org.bytedeco.cuda.global.cudart.cuArray3DCreate;
import static org.bytedeco.cuda.global.cudart.cuArrayDestroy;
import static org.bytedeco.cuda.global.cudart.cuSurfObjectCreate;
import static org.bytedeco.cuda.global.cudart.cuSurfObjectDestroy;
import static org.bytedeco.cuda.global.cudart.cuTexObjectCreate;
import static org.bytedeco.cuda.global.cudart.cuTexObjectDestroy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntSupplier;
import org.bytedeco.cuda.cudart.CUDA_ARRAY3D_DESCRIPTOR_v2;
import org.bytedeco.cuda.cudart.CUDA_RESOURCE_DESC_v1;
import org.bytedeco.cuda.cudart.CUDA_RESOURCE_VIEW_DESC_v1;
import org.bytedeco.cuda.cudart.CUDA_TEXTURE_DESC_v1;
import org.bytedeco.cuda.cudart.CUarray_st;
import org.cljptx.internal.memory.Untracked;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/**
 * An image of a GPU: a CUDA array, with a texture object for reading and a surface for all else.
 */
final class GpuArray implements Backend.Memory {
  private final Context context;
  private final ImageShape shape;
  private final long rowBytes;

  /** CUDA counts layers as depth, also those of a one-dimensional array. */
  private final int rowsPerSlice;

  private final CUarray_st array = new CUarray_st();
  private final long[] texture = new long[1];
  private final long[] surface = new long[1];
  private final Deque<IntSupplier> destructors = new ArrayDeque<>();

  /** The contents start undefined. */
  GpuArray(Context context, ImageShape shape, ImageFormat format) {
    this.context = context;
    this.shape = shape;
    this.rowBytes = (long) shape.size(0) * format.pixelSize();
    this.rowsPerSlice = shape.type() == ImageShape.Type.IMAGE1D_ARRAY ? 1 : shape.size(1);
    try (var layout = layout(shape, format);
        var resource = Untracked.struct(CUDA_RESOURCE_DESC_v1::new);
        var reading = Untracked.struct(CUDA_TEXTURE_DESC_v1::new)) {
      create(() -> cuArray3DCreate(array, layout), () -> cuArrayDestroy(array));
      resource.resType(CU_RESOURCE_TYPE_ARRAY).res_array_hArray(array);
      reading.flags(format.type().isNormalized() ? 0 : CU_TRSF_READ_AS_INTEGER);
      create(
          () -> cuTexObjectCreate(texture, resource, reading, (CUDA_RESOURCE_VIEW_DESC_v1) null),
          () -> cuTexObjectDestroy(texture[0]));
      create(() -> cuSurfObjectCreate(surface, resource), () -> cuSurfObjectDestroy(surface[0]));
    } catch (DeviceException e) {
      close();
      throw e;
    }
  }

  private void create(IntSupplier constructor, IntSupplier destructor) {
    context.check("the GPU cannot allocate a " + shape, constructor);
    destructors.push(destructor);
  }

  private static CUDA_ARRAY3D_DESCRIPTOR_v2 layout(ImageShape shape, ImageFormat format) {
    var layout = Untracked.struct(CUDA_ARRAY3D_DESCRIPTOR_v2::new);
    layout.Width(shape.size(0)).Format(element(format)).NumChannels(format.order().channels());
    layout.Flags(CUDA_ARRAY3D_SURFACE_LDST);
    int layered = CUDA_ARRAY3D_SURFACE_LDST | CUDA_ARRAY3D_LAYERED;
    return switch (shape.type()) {
      case IMAGE1D, IMAGE1D_BUFFER -> layout;
      case IMAGE1D_ARRAY -> layout.Depth(shape.size(1)).Flags(layered);
      case IMAGE2D -> layout.Height(shape.size(1));
      case IMAGE2D_ARRAY -> layout.Height(shape.size(1)).Depth(shape.size(2)).Flags(layered);
      case IMAGE3D -> layout.Height(shape.size(1)).Depth(shape.size(2));
    };
  }

  private static int element(ImageFormat format) {
    return switch (format.type()) {
      case SNORM_INT8, SIGNED_INT8 -> CU_AD_FORMAT_SIGNED_INT8;
      case SNORM_INT16, SIGNED_INT16 -> CU_AD_FORMAT_SIGNED_INT16;
      case SIGNED_INT32 -> CU_AD_FORMAT_SIGNED_INT32;
      case UNORM_INT8, UNSIGNED_INT8 -> CU_AD_FORMAT_UNSIGNED_INT8;
      case UNORM_INT16, UNSIGNED_INT16 -> CU_AD_FORMAT_UNSIGNED_INT16;
      case UNSIGNED_INT32 -> CU_AD_FORMAT_UNSIGNED_INT32;
      case HALF_FLOAT -> CU_AD_FORMAT_HALF;
      case FLOAT -> CU_AD_FORMAT_FLOAT;
    };
  }

  @Override
  public long size() {
    return rowBytes * shape.size(1) * shape.size(2);
  }

  @Override
  public Backend.Memory view(long offset, long bytes, boolean readOnly) {
    throw new UnsupportedOperationException("only a buffer has views");
  }

  long handle(boolean forWriting) {
    return forWriting ? surface[0] : texture[0];
  }

  CUarray_st array() {
    return array;
  }

  int rowsPerSlice() {
    return rowsPerSlice;
  }

  /** CUDA's byte, row and slice for an offset among the pixels. */
  Extent position(long offset) {
    return new Extent(rowBytes, rowsPerSlice, 1).position(offset);
  }

  @Override
  public void close() {
    destructors.forEach(context::call);
  }
}
