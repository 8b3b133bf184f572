package org.cljptx.internal.opencl.api;

import java.util.List;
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
    Properties checked = check(host, properties, onError);
    return new ClContext(
        platform, checked, Lists.objects(platform, host, ClDevice.class, count, devices));
  }

  ClContext clCreateContextFromType(
      HostThread host, long properties, long types, Callback onError) {
    return new ClContext(
        platform, check(host, properties, onError), List.of(platform.deviceOf(types)));
  }

  /** The callback is never needed: the user hears of errors from us. */
  private Properties check(HostThread host, long address, Callback onError) {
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
    return properties;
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
          case Cl.CONTEXT_NUM_DEVICES -> Values.uint(context.devices().size());
          case Cl.CONTEXT_DEVICES -> Query.handles(context.devices());
          case Cl.CONTEXT_PROPERTIES -> context.properties().toBytes();
          default -> throw Query.unknown();
        });
  }
}
