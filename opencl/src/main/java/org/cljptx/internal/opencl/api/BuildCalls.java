package org.cljptx.internal.opencl.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cljptx.internal.opencl.build.Archive;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Callback;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.ClProgram;
import org.cljptx.internal.opencl.platform.Compiler;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Message;

/** The calls that build, compile and link. They wait for the result, and then call back. */
record BuildCalls(ClPlatform platform) {
  void clBuildProgram(
      HostThread host,
      ClProgram program,
      int count,
      long devices,
      long options,
      Callback callback) {
    String flags = begin(host, count, devices, options, callback);
    byte[] source = program.source();
    Archive binary = program.build().binary();
    Supplier<Compiler.Outcome> work;
    if (source != null) {
      String directory = host.workingDirectory();
      work =
          () -> platform.compiler().translate(Step.BUILD, source, new Message(), flags, directory);
    } else if (binary != null) {
      work = () -> platform.compiler().rebuild(binary, flags);
    } else {
      throw Status.INVALID_OPERATION.because("the program has neither a source nor a binary");
    }
    conclude(host, program, program.rebuild(work), callback);
  }

  void clCompileProgram(
      HostThread host,
      ClProgram program,
      int count,
      long devices,
      long options,
      int headerCount,
      long headers,
      long names,
      Callback callback) {
    String flags = begin(host, count, devices, options, callback);
    Status.INVALID_VALUE.unless((headers == 0) == (names == 0), "each header needs a name");
    List<ClProgram> programs =
        Lists.optionalObjects(platform, host, ClProgram.class, headerCount, headers);
    long[] nameAddresses = host.readWords(names, programs.size());
    var embedded = new Message();
    for (int i = 0; i < programs.size(); i++) {
      embedded
          .add("header-name", host.readText(nameAddresses[i]))
          .add("header", sourceOf(programs.get(i)));
    }
    byte[] source = sourceOf(program);
    String directory = host.workingDirectory();
    Compiler.Outcome outcome =
        program.rebuild(
            () -> platform.compiler().translate(Step.COMPILE, source, embedded, flags, directory));
    conclude(host, program, outcome, callback);
  }

  private static byte[] sourceOf(ClProgram program) {
    byte[] source = program.source();
    if (source == null) {
      throw Status.INVALID_OPERATION.because("the program has no source");
    }
    return source;
  }

  /** A link that fails still gives a program, which holds the log. */
  long clLinkProgram(
      HostThread host,
      ClContext context,
      int count,
      long devices,
      long options,
      int inputCount,
      long inputs,
      Callback callback) {
    String flags = begin(host, count, devices, options, callback);
    List<Unit> units = new ArrayList<>();
    for (ClProgram input : Lists.objects(platform, host, ClProgram.class, inputCount, inputs)) {
      Archive binary = input.build().binary();
      if (binary == null || binary.binaryType() == Cl.PROGRAM_BINARY_TYPE_EXECUTABLE) {
        throw Status.INVALID_OPERATION.because(
            "an input is neither a compiled object nor a library");
      }
      units.addAll(binary.units());
    }
    var program = new ClProgram(context, null, null);
    Compiler.Outcome outcome = program.rebuild(() -> platform.compiler().link(units, flags));
    ClException error = outcome.error();
    if (error != null && error.status() != Status.LINK_PROGRAM_FAILURE) {
      throw error;
    }
    platform.handles().add(program, host);
    callback.notify(host, program);
    if (error != null) {
      throw error.returning(program);
    }
    return program.handle();
  }

  /** Checks what the three calls share, and returns the options. */
  private String begin(HostThread host, int count, long devices, long options, Callback callback) {
    Lists.optionalObjects(platform, host, ClDevice.class, count, devices);
    callback.requireConsistent();
    return host.readText(options);
  }

  private static void conclude(
      HostThread host, ClProgram program, Compiler.Outcome outcome, Callback callback) {
    callback.notify(host, program);
    if (outcome.error() != null) {
      throw outcome.error();
    }
  }
}
