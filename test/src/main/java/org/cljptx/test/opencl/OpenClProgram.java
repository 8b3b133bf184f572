package org.cljptx.test.opencl;

import static org.bytedeco.opencl.global.OpenCL.CL_PROGRAM_BUILD_LOG;
import static org.bytedeco.opencl.global.OpenCL.CL_SUCCESS;
import static org.bytedeco.opencl.global.OpenCL.clBuildProgram;
import static org.bytedeco.opencl.global.OpenCL.clCreateKernel;
import static org.bytedeco.opencl.global.OpenCL.clEnqueueNDRangeKernel;
import static org.bytedeco.opencl.global.OpenCL.clGetProgramBuildInfo;
import static org.bytedeco.opencl.global.OpenCL.clReleaseKernel;
import static org.bytedeco.opencl.global.OpenCL.clReleaseProgram;
import static org.bytedeco.opencl.global.OpenCL.clSetKernelArg;
import static org.cljptx.test.opencl.OpenClException.check;
import static org.cljptx.test.opencl.OpenClException.checked;

import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.opencl._cl_kernel;
import org.bytedeco.opencl._cl_program;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.NdRange;
import org.jspecify.annotations.Nullable;

/** A built program. */
public final class OpenClProgram implements Executable {
  private final OpenClDevice device;
  final _cl_program program;

  OpenClProgram(OpenClDevice device, _cl_program program, String options) {
    this.device = device;
    this.program = program;
    int status = clBuildProgram(program, 1, device.id, options, null, null);
    if (status != CL_SUCCESS) {
      String log =
          InfoQuery.text(
              (capacity, value, size) ->
                  clGetProgramBuildInfo(
                      program, device.id, CL_PROGRAM_BUILD_LOG, capacity, value, size));
      clReleaseProgram(program);
      throw new OpenClException("clBuildProgram failed with status " + status + "\n" + log);
    }
  }

  @Override
  public long launch(String name, NdRange range, List<?> arguments) {
    _cl_kernel kernel = checked("clCreateKernel", status -> clCreateKernel(program, name, status));
    try (PointerScope unused = new PointerScope()) {
      for (int i = 0; i < arguments.size(); i++) {
        check("setting argument " + i + " of " + name, set(kernel, i, arguments.get(i)));
      }
      int dimensions = range.global().size();
      SizeTPointer offset = sizes(range.offset());
      SizeTPointer global = sizes(range.global());
      SizeTPointer local = sizes(range.local());
      return Commands.run(
          "clEnqueueNDRangeKernel",
          event ->
              clEnqueueNDRangeKernel(
                  device.queue, kernel, dimensions, offset, global, local, 0, null, event));
    } finally {
      clReleaseKernel(kernel);
    }
  }

  @Override
  public void close() {
    check("clReleaseProgram", clReleaseProgram(program));
  }

  private static int set(_cl_kernel kernel, int index, Object argument) {
    if (argument instanceof LocalMemory local) {
      return clSetKernelArg(kernel, index, local.bytes(), null);
    }
    Pointer value = nativeCopy(argument);
    return clSetKernelArg(kernel, index, value.capacity() * value.sizeof(), value);
  }

  private static Pointer nativeCopy(Object argument) {
    if (argument instanceof OpenClBuffer buffer) {
      return new SizeTPointer(1).put(buffer.memory.address());
    } else if (argument instanceof OpenClImage image) {
      return new SizeTPointer(1).put(image.memory.address());
    } else if (argument instanceof OpenClSampler sampler) {
      return new SizeTPointer(1).put(sampler.handle.address());
    } else if (argument instanceof Integer value) {
      return new IntPointer(1).put(value.intValue());
    } else if (argument instanceof Long value) {
      return new LongPointer(1).put(value.longValue());
    } else if (argument instanceof Float value) {
      return new FloatPointer(1).put(value.floatValue());
    } else if (argument instanceof Double value) {
      return new DoublePointer(1).put(value.doubleValue());
    } else if (argument instanceof byte[] bytes) {
      return new BytePointer(bytes);
    }
    throw new IllegalArgumentException("not a kernel argument: " + argument);
  }

  private static @Nullable SizeTPointer sizes(List<Long> values) {
    return values.isEmpty()
        ? null
        : new SizeTPointer(values.stream().mapToLong(Long::longValue).toArray());
  }
}
