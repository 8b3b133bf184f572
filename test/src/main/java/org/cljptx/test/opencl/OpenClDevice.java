package org.cljptx.test.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.opencl.global.OpenCL.CL_DEVICE_NAME;
import static org.bytedeco.opencl.global.OpenCL.CL_DEVICE_TYPE_ALL;
import static org.bytedeco.opencl.global.OpenCL.CL_DRIVER_VERSION;
import static org.bytedeco.opencl.global.OpenCL.CL_MEM_READ_WRITE;
import static org.bytedeco.opencl.global.OpenCL.CL_PLATFORM_NAME;
import static org.bytedeco.opencl.global.OpenCL.CL_QUEUE_PROFILING_ENABLE;
import static org.bytedeco.opencl.global.OpenCL.CL_SUCCESS;
import static org.bytedeco.opencl.global.OpenCL.clCreateBuffer;
import static org.bytedeco.opencl.global.OpenCL.clCreateCommandQueueWithProperties;
import static org.bytedeco.opencl.global.OpenCL.clCreateContext;
import static org.bytedeco.opencl.global.OpenCL.clCreateProgramWithBinary;
import static org.bytedeco.opencl.global.OpenCL.clCreateProgramWithSource;
import static org.bytedeco.opencl.global.OpenCL.clGetDeviceIDs;
import static org.bytedeco.opencl.global.OpenCL.clGetDeviceInfo;
import static org.bytedeco.opencl.global.OpenCL.clGetPlatformIDs;
import static org.bytedeco.opencl.global.OpenCL.clGetPlatformInfo;
import static org.bytedeco.opencl.global.OpenCL.clReleaseCommandQueue;
import static org.bytedeco.opencl.global.OpenCL.clReleaseContext;
import static org.cljptx.test.opencl.OpenClException.check;
import static org.cljptx.test.opencl.OpenClException.checked;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.opencl._cl_command_queue;
import org.bytedeco.opencl._cl_context;
import org.bytedeco.opencl._cl_device_id;
import org.bytedeco.opencl._cl_mem;
import org.bytedeco.opencl._cl_platform_id;
import org.bytedeco.opencl._cl_program;
import org.bytedeco.opencl.global.OpenCL;
import org.cljptx.test.host.Host;

/** The first device of an OpenCL platform, with a context and one queue. Thread-safe. */
public final class OpenClDevice implements Host {
  private static final int MAX_PLATFORMS = 16;

  private static final String DRIVERS_VARIABLE = "OCL_ICD_FILENAMES";

  /** Read before the OpenCL loader, which cuts the process's own copy short at the first colon. */
  private static final Optional<String> DRIVERS =
      Optional.ofNullable(System.getenv(DRIVERS_VARIABLE));

  final _cl_device_id id;
  final _cl_context context;
  final _cl_command_queue queue;

  private OpenClDevice(_cl_platform_id platform) {
    id = new _cl_device_id();
    check("clGetDeviceIDs", clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, id, new int[1]));
    context =
        checked("clCreateContext", status -> clCreateContext(null, 1, id, null, null, status));
    long[] properties = {OpenCL.CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    queue =
        checked(
            "clCreateCommandQueue",
            status -> clCreateCommandQueueWithProperties(context, id, properties, status));
  }

  /** NVIDIA's first GPU, if its OpenCL driver is installed. */
  public static Optional<OpenClDevice> nvidia() {
    return onPlatform("NVIDIA");
  }

  /** PoCL's CPU device, if it is installed. It builds source only. */
  public static Optional<OpenClDevice> pocl() {
    return onPlatform("Portable Computing Language");
  }

  /** Oclgrind's simulator, in a process that the {@code oclgrind} command has started. */
  public static Optional<OpenClDevice> oclgrind() {
    return onPlatform("Oclgrind");
  }

  /** Lets a child process find the platforms that this one does. */
  public static ProcessBuilder withSameDrivers(ProcessBuilder child) {
    DRIVERS.ifPresent(list -> child.environment().put(DRIVERS_VARIABLE, list));
    return child;
  }

  /** The device of the first platform whose name contains a text. */
  public static Optional<OpenClDevice> onPlatform(String name) {
    int[] count = new int[1];
    try (PointerPointer<_cl_platform_id> platforms = new PointerPointer<>(MAX_PLATFORMS)) {
      if (clGetPlatformIDs(MAX_PLATFORMS, platforms, count) != CL_SUCCESS) {
        return Optional.empty();
      }
      for (int i = 0; i < Math.min(count[0], MAX_PLATFORMS); i++) {
        _cl_platform_id platform = new _cl_platform_id(platforms.get(i));
        InfoQuery query =
            (capacity, value, size) ->
                clGetPlatformInfo(platform, CL_PLATFORM_NAME, capacity, value, size);
        if (InfoQuery.text(query).contains(name)) {
          return Optional.of(new OpenClDevice(platform));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public String description() {
    return text(CL_DEVICE_NAME) + ", driver " + text(CL_DRIVER_VERSION);
  }

  /** The GPU's architecture, such as {@code sm_90}. Only NVIDIA's devices have one. */
  public String architecture() {
    int computeCapabilityMajor = 0x4000;
    int computeCapabilityMinor = 0x4001;
    return "sm_" + integer(computeCapabilityMajor) + integer(computeCapabilityMinor);
  }

  /** Builds a program with the platform's own compiler. A failure carries the build log. */
  public OpenClProgram buildSource(String source, String options) {
    byte[] text = source.getBytes(UTF_8);
    try (BytePointer bytes = new BytePointer(text);
        SizeTPointer length = new SizeTPointer(new long[] {text.length});
        IntPointer status = new IntPointer(1)) {
      _cl_program program = clCreateProgramWithSource(context, 1, bytes, length, status);
      check("clCreateProgramWithSource", status.get());
      return new OpenClProgram(this, program, options);
    }
  }

  /** Loads PTX with {@code clCreateProgramWithBinary}. A failure carries the build log. */
  public OpenClProgram loadPtx(String ptx) {
    byte[] text = (ptx + '\0').getBytes(UTF_8);
    try (BytePointer bytes = new BytePointer(text);
        SizeTPointer length = new SizeTPointer(new long[] {text.length});
        IntPointer status = new IntPointer(1)) {
      _cl_program program = clCreateProgramWithBinary(context, 1, id, length, bytes, null, status);
      check("clCreateProgramWithBinary", status.get());
      return new OpenClProgram(this, program, "");
    }
  }

  @Override
  public OpenClBuffer allocate(long bytes) {
    _cl_mem memory =
        checked(
            "clCreateBuffer",
            status -> clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, (Pointer) null, status));
    return new OpenClBuffer(queue, memory, bytes);
  }

  /** A buffer that holds the remaining bytes of {@code contents}. */
  public OpenClBuffer upload(ByteBuffer contents) {
    OpenClBuffer buffer = allocate(contents.remaining());
    buffer.write(contents);
    return buffer;
  }

  @Override
  public void close() {
    check("clReleaseCommandQueue", clReleaseCommandQueue(queue));
    check("clReleaseContext", clReleaseContext(context));
  }

  private String text(int property) {
    return InfoQuery.text(
        (capacity, value, size) -> clGetDeviceInfo(id, property, capacity, value, size));
  }

  private int integer(int property) {
    try (IntPointer value = new IntPointer(1)) {
      check("clGetDeviceInfo", clGetDeviceInfo(id, property, Integer.BYTES, value, null));
      return value.get();
    }
  }
}
