package org.cljptx.internal.opencl.api;

import java.util.Arrays;
import java.util.List;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClKernel;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClProgram;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.program.KernelDescription;

/** The calls that create kernels, and their queries. */
record KernelCalls(ClPlatform platform) {
  ClKernel clCreateKernel(HostThread host, ClProgram program, long name) {
    Status.INVALID_VALUE.unless(name != 0, "the name is null");
    return program.newKernel(host.readText(name));
  }

  void clCreateKernelsInProgram(
      HostThread host, ClProgram program, int capacity, long list, long count) {
    List<KernelDescription> all = program.executable().program().kernels();
    Status.INVALID_VALUE.unless(
        list == 0 || Integer.toUnsignedLong(capacity) >= all.size(),
        "there is no room for all kernels");
    for (int i = 0; list != 0 && i < all.size(); i++) {
      ClKernel kernel = platform.handles().add(program.newKernel(all.get(i).name()), host);
      host.write(list + (long) i * Long.BYTES, Values.ulong(kernel.handle()));
    }
    host.write(count, Values.uint(all.size()));
  }

  ClKernel clCloneKernel(ClKernel kernel) {
    return kernel.copy();
  }

  void clRetainKernel(ClKernel kernel) {
    kernel.retain();
  }

  void clReleaseKernel(HostThread host, ClKernel kernel) {
    kernel.release(host);
  }

  void clGetKernelInfo(ClKernel kernel, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.KERNEL_FUNCTION_NAME -> Values.text(kernel.description().name());
          case Cl.KERNEL_ATTRIBUTES -> kernel.answers().bytes(Integer.toString(name));
          case Cl.KERNEL_NUM_ARGS -> Values.uint(kernel.description().parameters().size());
          case Cl.KERNEL_REFERENCE_COUNT -> Values.uint(kernel.references());
          case Cl.KERNEL_CONTEXT -> Values.ulong(kernel.program().context().handle());
          case Cl.KERNEL_PROGRAM -> Values.ulong(kernel.program().handle());
          default -> throw Query.unknown();
        });
  }

  void clGetKernelArgInfo(ClKernel kernel, int index, int name, Query query) {
    var unused = kernel.parameter(index);
    byte[] answer = kernel.answers().bytes("argument/" + index + "/" + name);
    if (answer.length == 0) {
      throw Query.unknown();
    }
    query.answer(answer);
  }

  void clGetKernelWorkGroupInfo(ClKernel kernel, long device, int name, Query query) {
    requireDeviceOrNull(device);
    Extent required = kernel.sizes().required().orElse(new Extent(0, 0, 0));
    query.answer(
        switch (name) {
          case Cl.KERNEL_WORK_GROUP_SIZE -> Values.ulong(kernel.sizes().limit());
          case Cl.KERNEL_COMPILE_WORK_GROUP_SIZE ->
              Values.ulongs(required.x(), required.y(), required.z());
          case Cl.KERNEL_LOCAL_MEM_SIZE -> Values.ulong(kernel.localBytes());
          case Cl.KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE ->
              Values.ulong(ClDevice.SUB_GROUP_SIZE);
          case Cl.KERNEL_PRIVATE_MEM_SIZE -> Values.ulong(kernel.entry().privateBytes());
          default -> throw Query.unknown();
        });
  }

  void clGetKernelSubGroupInfo(
      ClKernel kernel, long device, int name, long inputSize, long input, Query query) {
    requireDeviceOrNull(device);
    long limit = kernel.sizes().limit();
    query.answer(
        switch (name) {
          case Cl.KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE -> {
            var unused = product(query.host(), inputSize, input);
            yield Values.ulong(ClDevice.SUB_GROUP_SIZE);
          }
          case Cl.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE ->
              Values.ulong(subGroups(product(query.host(), inputSize, input)));
          case Cl.KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT -> {
            Status.INVALID_VALUE.unless(inputSize == Long.BYTES, "the input is one size_t");
            long count = product(query.host(), inputSize, input);
            long[] size = new long[(int) Math.max(1, Math.min(query.capacity() / Long.BYTES, 3))];
            if (count > 0 && count <= limit / ClDevice.SUB_GROUP_SIZE) {
              Arrays.fill(size, 1);
              size[0] = count * ClDevice.SUB_GROUP_SIZE;
            }
            yield Values.ulongs(size);
          }
          case Cl.KERNEL_MAX_NUM_SUB_GROUPS -> Values.ulong(subGroups(limit));
          case Cl.KERNEL_COMPILE_NUM_SUB_GROUPS -> Values.ulong(0);
          default -> throw Query.unknown();
        });
  }

  private static long subGroups(long items) {
    return (items + ClDevice.SUB_GROUP_SIZE - 1) / ClDevice.SUB_GROUP_SIZE;
  }

  private static long product(HostThread host, long bytes, long sizes) {
    Status.INVALID_VALUE.unless(
        sizes != 0
            && bytes > 0
            && bytes % Long.BYTES == 0
            && bytes / Long.BYTES <= Extent.DIMENSIONS,
        "the input is one to three size_t");
    return Extent.padded(host.readWords(sizes, (int) bytes / Long.BYTES), 1).volume();
  }

  private void requireDeviceOrNull(long device) {
    if (device != 0) {
      platform.handles().get(ClDevice.class, device);
    }
  }
}
