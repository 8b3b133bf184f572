package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Callback;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClDevice;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Properties;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;

/** The calls about contexts. */
record ContextCalls(ClPlatform platform) {
  ClContext clCreateContext(
      HostThread host, long properties, int count, long devices, Callback onError) {
    ClContext context = create(host, properties, onError);
    Lists.objects(platform, host, ClDevice.class, count, devices);
    return context;
  }

  ClContext clCreateContextFromType(
      HostThread host, long properties, long types, Callback onError) {
    ClContext context = create(host, properties, onError);
    PlatformCalls.requireDevice(platform.device(), types);
    return context;
  }

  /** The callback is never needed: the user hears of errors from us. */
  private ClContext create(HostThread host, long address, Callback onError) {
    Properties properties =
        Properties.read(
            host,
            address,
            Status.INVALID_PROPERTY,
            Cl.CONTEXT_PLATFORM,
            Cl.CONTEXT_INTEROP_USER_SYNC);
    platform
        .handles()
        .get(ClPlatform.class, properties.get(Cl.CONTEXT_PLATFORM, platform.handle()));
    Status.INVALID_PROPERTY.unless(
        (properties.get(Cl.CONTEXT_INTEROP_USER_SYNC, 0) & ~Cl.TRUE) == 0,
        "CL_CONTEXT_INTEROP_USER_SYNC must be CL_TRUE or CL_FALSE");
    onError.requireConsistent();
    return new ClContext(platform, properties);
  }

  void clRetainContext(ClContext context) {
    context.retain();
  }

  void clReleaseContext(HostThread host, ClContext context) {
    context.release(host);
  }

  void clSetContextDestructorCallback(ClContext context, Callback destructor) {
    context.addDestructor(destructor.requirePresent());
  }

  void clGetContextInfo(ClContext context, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.CONTEXT_REFERENCE_COUNT -> Values.uint(context.references());
          case Cl.CONTEXT_NUM_DEVICES -> Values.uint(1);
          case Cl.CONTEXT_DEVICES -> Values.ulong(platform.device().handle());
          case Cl.CONTEXT_PROPERTIES -> context.properties().toBytes();
          default -> throw Query.unknown();
        });
  }
}
