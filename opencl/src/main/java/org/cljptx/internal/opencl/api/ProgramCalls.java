package org.cljptx.internal.opencl.api;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.opencl.build.Archive;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClProgram;
import org.cljptx.internal.opencl.platform.Executable;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;

/** The calls that create programs, and their queries. */
record ProgramCalls(ClPlatform platform) {
  ClProgram clCreateProgramWithSource(
      HostThread host, ClContext context, int count, long strings, long lengths) {
    Status.INVALID_VALUE.unless(count > 0 && strings != 0, "there are no strings");
    long[] addresses = host.readWords(strings, count);
    long[] sizes = lengths == 0 ? new long[count] : host.readWords(lengths, count);
    var source = new ByteArrayOutputStream();
    for (int i = 0; i < count; i++) {
      Status.INVALID_VALUE.unless(addresses[i] != 0, "a string is null");
      byte[] text =
          sizes[i] == 0
              ? host.readString(addresses[i])
              : host.read(addresses[i], bounded(sizes[i]));
      source.write(text, 0, lengthBeforeNul(text));
    }
    return new ClProgram(context, source.toByteArray(), null);
  }

  /** Many hosts count the NUL, or give the size of a larger array. */
  private static int lengthBeforeNul(byte[] text) {
    int length = 0;
    while (length < text.length && text[length] != 0) {
      length++;
    }
    return length;
  }

  private static int bounded(long size) {
    Status.OUT_OF_HOST_MEMORY.unless(size > 0 && size < 1 << 30, "a length is over 1 GiB");
    return (int) size;
  }

  ClProgram clCreateProgramWithBinary(
      HostThread host,
      ClContext context,
      int count,
      long devices,
      long lengths,
      long binaries,
      long statuses) {
    Lists.objects(platform, host, ClDevice.class, count, devices);
    Status.INVALID_VALUE.unless(lengths != 0 && binaries != 0, "there are no binaries");
    long size = host.readWords(lengths, 1)[0];
    long address = host.readWords(binaries, 1)[0];
    Optional<Archive> binary = Optional.empty();
    ClException error = Status.INVALID_VALUE.because("the binary is null or empty");
    if (size != 0 && address != 0) {
      binary = platform.compiler().restore(host.read(address, bounded(size)));
      error = Status.INVALID_BINARY.because("this clj-ptx did not make it for this device");
    }
    for (long i = 0; statuses != 0 && i < count; i++) {
      host.write(
          statuses + i * Integer.BYTES,
          Values.uint(binary.isPresent() ? Cl.SUCCESS : error.status().code()));
    }
    if (binary.isEmpty()) {
      throw error;
    }
    return new ClProgram(context, null, binary.get());
  }

  void clRetainProgram(ClProgram program) {
    program.retain();
  }

  void clReleaseProgram(HostThread host, ClProgram program) {
    program.release(host);
  }

  void clGetProgramInfo(ClProgram program, int name, Query query) {
    List<ClDevice> devices = program.context().devices();
    if (name == Cl.PROGRAM_BINARIES) {
      query.answerSize((long) devices.size() * Long.BYTES);
      for (long target :
          query.host().readWords(query.value(), query.value() == 0 ? 0 : devices.size())) {
        query.host().write(target, binary(program));
      }
      return;
    }
    byte[] source = requireNonNullElse(program.source(), new byte[0]);
    query.answer(
        switch (name) {
          case Cl.PROGRAM_REFERENCE_COUNT -> Values.uint(program.references());
          case Cl.PROGRAM_CONTEXT -> Values.ulong(program.context().handle());
          case Cl.PROGRAM_NUM_DEVICES -> Values.uint(devices.size());
          case Cl.PROGRAM_DEVICES -> Query.handles(devices);
          case Cl.PROGRAM_SOURCE -> Arrays.copyOf(source, source.length + 1);
          case Cl.PROGRAM_IL -> new byte[0];
          case Cl.PROGRAM_BINARY_SIZES ->
              Values.ulongs(devices.stream().mapToLong(each -> binary(program).length).toArray());
          case Cl.PROGRAM_NUM_KERNELS, Cl.PROGRAM_KERNEL_NAMES ->
              program.executable().answers().bytes("program/" + name);
          case Cl.PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, Cl.PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT ->
              Values.bool(false);
          default -> throw Query.unknown();
        });
  }

  private static byte[] binary(ClProgram program) {
    Archive binary = program.build().binary();
    return binary == null ? new byte[0] : binary.toBytes();
  }

  void clGetProgramBuildInfo(ClProgram program, ClDevice unused, int name, Query query) {
    ClProgram.Build build = program.build();
    Archive binary = build.binary();
    Executable executable = build.executable();
    query.answer(
        switch (name) {
          case Cl.PROGRAM_BUILD_STATUS -> Values.uint(build.status());
          case Cl.PROGRAM_BUILD_OPTIONS -> Values.text(build.options());
          case Cl.PROGRAM_BUILD_LOG -> Values.text(build.log());
          case Cl.PROGRAM_BINARY_TYPE ->
              Values.uint(binary == null ? Cl.PROGRAM_BINARY_TYPE_NONE : binary.binaryType());
          case Cl.PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE ->
              executable == null ? Values.ulong(0) : executable.answers().bytes("build/" + name);
          default -> throw Query.unknown();
        });
  }
}
