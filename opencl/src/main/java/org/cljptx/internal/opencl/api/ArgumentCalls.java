package org.cljptx.internal.opencl.api;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClImage;
import org.cljptx.internal.opencl.platform.ClKernel;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.ClObject;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClSampler;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.program.KernelParameter;
import org.cljptx.runtime.ImageFormat;

/** Sets the arguments of kernels. */
record ArgumentCalls(ClPlatform platform) {
  /** Far more than a launch may have, and small enough to add up. */
  private static final int MOST_LOCAL_BYTES = 1 << 30;

  void clSetKernelArg(HostThread host, ClKernel kernel, int index, long size, long value) {
    KernelParameter parameter = kernel.parameter(index);
    KernelParameter.Kind kind = parameter.kind();
    if (kind == KernelParameter.Kind.LOCAL_POINTER) {
      setLocal(kernel, index, size, value);
      return;
    }
    long expected = kind == KernelParameter.Kind.VALUE ? parameter.size() : Long.BYTES;
    if (size != expected) {
      throw kernel.refusal(
          Status.INVALID_ARG_SIZE,
          index,
          "has " + expected + " bytes, not " + Long.toUnsignedString(size));
    }
    boolean isPointer =
        kind == KernelParameter.Kind.GLOBAL_POINTER
            || kind == KernelParameter.Kind.CONSTANT_POINTER;
    if (value == 0 && !isPointer) {
      Status status =
          kind == KernelParameter.Kind.SAMPLER ? Status.INVALID_SAMPLER : Status.INVALID_ARG_VALUE;
      throw kernel.refusal(status, index, "needs a value");
    }
    ByteBuffer bytes =
        Values.buffer(value == 0 ? new byte[Long.BYTES] : host.read(value, (int) size));
    if (kind == KernelParameter.Kind.VALUE) {
      kernel.set(index, new Argument.Value(bytes));
    } else if (kind == KernelParameter.Kind.SAMPLER) {
      kernel.set(index, find(ClSampler.class, bytes.getLong(), kernel, index));
    } else if (kind == KernelParameter.Kind.IMAGE) {
      setImage(kernel, index, find(ClImage.class, bytes.getLong(), kernel, index));
    } else if (bytes.getLong(0) == 0) {
      kernel.set(index, new Argument.NullPointer());
    } else {
      setMemory(kernel, index, find(ClBuffer.class, bytes.getLong(), kernel, index));
    }
  }

  private static void setLocal(ClKernel kernel, int index, long size, long value) {
    if (value != 0) {
      throw kernel.refusal(Status.INVALID_ARG_VALUE, index, "is __local, and takes only a size");
    }
    if (size == 0) {
      throw kernel.refusal(Status.INVALID_ARG_SIZE, index, "is __local, and needs a size");
    }
    kernel.set(
        index,
        new Argument.Local(size < 0 ? MOST_LOCAL_BYTES : (int) Math.min(size, MOST_LOCAL_BYTES)));
  }

  private static void setImage(ClKernel kernel, int index, ClImage image) {
    KernelParameter parameter = kernel.parameter(index);
    boolean isDepth = image.format().order() == ImageFormat.ChannelOrder.DEPTH;
    if (!ImageAbi.shapeOf(parameter).equals(Optional.of(image.shape().type()))
        || ImageAbi.isDepth(parameter) != isDepth) {
      throw kernel.refusal(
          Status.INVALID_ARG_VALUE,
          index,
          "cannot be a " + image.shape() + " of " + image.format().order());
    }
    boolean reads = !parameter.qualifiers().contains(KernelParameter.Qualifier.WRITE_ONLY);
    if ((reads && image.flags().has(Cl.MEM_WRITE_ONLY))
        || (parameter.isWritableImage() && image.flags().has(Cl.MEM_READ_ONLY))) {
      throw kernel.refusal(
          Status.INVALID_ARG_VALUE, index, "needs an access that the image's flags forbid");
    }
    setMemory(kernel, index, image);
  }

  private static void setMemory(ClKernel kernel, int index, ClMemory object) {
    if (!object.context().equals(kernel.program().context())) {
      throw kernel.refusal(Status.INVALID_MEM_OBJECT, index, "belongs to another context");
    }
    kernel.set(index, object);
  }

  private <T extends ClObject> T find(Class<T> type, long handle, ClKernel kernel, int index) {
    T object = platform.handles().find(type, handle);
    if (object == null) {
      Status status = type == ClSampler.class ? Status.INVALID_SAMPLER : Status.INVALID_MEM_OBJECT;
      throw kernel.refusal(status, index, platform.handles().whyNot(handle));
    }
    return object;
  }
}
