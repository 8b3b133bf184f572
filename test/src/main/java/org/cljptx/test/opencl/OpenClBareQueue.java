package org.cljptx.test.opencl;

import static org.bytedeco.opencl.global.OpenCL.CL_TRUE;
import static org.bytedeco.opencl.global.OpenCL.clCreateCommandQueueWithProperties;
import static org.bytedeco.opencl.global.OpenCL.clCreateKernel;
import static org.bytedeco.opencl.global.OpenCL.clEnqueueNDRangeKernel;
import static org.bytedeco.opencl.global.OpenCL.clEnqueueReadBuffer;
import static org.bytedeco.opencl.global.OpenCL.clEnqueueWriteBuffer;
import static org.bytedeco.opencl.global.OpenCL.clFinish;
import static org.bytedeco.opencl.global.OpenCL.clReleaseCommandQueue;
import static org.bytedeco.opencl.global.OpenCL.clReleaseKernel;
import static org.bytedeco.opencl.global.OpenCL.clSetKernelArg;
import static org.cljptx.test.opencl.OpenClException.check;
import static org.cljptx.test.opencl.OpenClException.checked;

import java.nio.ByteBuffer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.opencl._cl_command_queue;
import org.bytedeco.opencl._cl_event;
import org.bytedeco.opencl._cl_kernel;
import org.cljptx.test.host.BareQueue;
import org.jspecify.annotations.Nullable;

/** OpenCL at its cheapest: no profiling, and no events. */
public final class OpenClBareQueue implements BareQueue {
  private static final @Nullable _cl_event NO_EVENT = null;

  private final SizeTPointer one = new SizeTPointer(1).put(1);
  private final _cl_command_queue queue;
  private final OpenClBuffer buffer;
  private final OpenClProgram program;
  private final _cl_kernel kernel;

  public OpenClBareQueue(OpenClDevice device, long bytes) {
    queue =
        checked(
            "clCreateCommandQueue",
            status ->
                clCreateCommandQueueWithProperties(device.context, device.id, new long[1], status));
    buffer = device.allocate(bytes);
    program = device.buildSource(SOURCE, "");
    kernel =
        checked("clCreateKernel", status -> clCreateKernel(program.program, "nothing", status));
    try (var handle = new SizeTPointer(1).put(buffer.memory.address())) {
      check("clSetKernelArg", clSetKernelArg(kernel, 0, Long.BYTES, handle));
    }
  }

  @Override
  public void launch() {
    check(
        "clEnqueueNDRangeKernel",
        clEnqueueNDRangeKernel(queue, kernel, 1, null, one, one, 0, NO_EVENT, NO_EVENT));
  }

  @Override
  public void finish() {
    check("clFinish", clFinish(queue));
  }

  @Override
  public void write(ByteBuffer source) {
    var from = new Pointer(source);
    check(
        "clEnqueueWriteBuffer",
        clEnqueueWriteBuffer(
            queue, buffer.memory, CL_TRUE, 0, source.limit(), from, 0, NO_EVENT, NO_EVENT));
  }

  @Override
  public void read(ByteBuffer target) {
    var to = new Pointer(target);
    check(
        "clEnqueueReadBuffer",
        clEnqueueReadBuffer(
            queue, buffer.memory, CL_TRUE, 0, target.limit(), to, 0, NO_EVENT, NO_EVENT));
  }

  @Override
  public void close() {
    clReleaseKernel(kernel);
    program.close();
    buffer.close();
    clReleaseCommandQueue(queue);
  }
}
