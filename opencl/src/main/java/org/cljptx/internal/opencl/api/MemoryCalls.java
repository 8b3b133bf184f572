package org.cljptx.internal.opencl.api;

import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.Callback;
import org.cljptx.internal.opencl.platform.ClBuffer;
import org.cljptx.internal.opencl.platform.ClContext;
import org.cljptx.internal.opencl.platform.ClMemory;
import org.cljptx.internal.opencl.platform.MemoryFlags;
import org.cljptx.internal.opencl.platform.Properties;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;

/** The calls that create buffers, and those about any memory object. */
final class MemoryCalls {
  ClBuffer clCreateBuffer(ClContext context, long flags, long size, long pointer) {
    return ClBuffer.create(request(context, Properties.NONE, flags, pointer), size);
  }

  ClBuffer clCreateBufferWithProperties(
      HostThread host, ClContext context, long properties, long flags, long size, long pointer) {
    Properties none = Properties.read(host, properties, Status.INVALID_PROPERTY);
    return ClBuffer.create(request(context, none, flags, pointer), size);
  }

  static ClMemory.Request request(
      ClContext context, Properties properties, long flags, long pointer) {
    return new ClMemory.Request(context, new MemoryFlags(flags), properties, pointer);
  }

  ClBuffer clCreateSubBuffer(HostThread host, ClBuffer buffer, long flags, int type, long region) {
    Status.INVALID_VALUE.unless(
        type == Cl.BUFFER_CREATE_TYPE_REGION && region != 0, "a sub-buffer needs a region");
    long[] offsetAndSize = host.readWords(region, 2);
    return buffer.subBuffer(new MemoryFlags(flags), offsetAndSize[0], offsetAndSize[1]);
  }

  void clRetainMemObject(ClMemory object) {
    object.retain();
  }

  void clReleaseMemObject(HostThread host, ClMemory object) {
    object.release(host);
  }

  void clSetMemObjectDestructorCallback(ClMemory object, Callback destructor) {
    object.addDestructor(destructor.requirePresent());
  }

  void clGetMemObjectInfo(ClMemory object, int name, Query query) {
    query.answer(
        switch (name) {
          case Cl.MEM_TYPE -> Values.uint(object.type());
          case Cl.MEM_FLAGS -> Values.ulong(object.flags().bits());
          case Cl.MEM_SIZE -> Values.ulong(object.size());
          case Cl.MEM_HOST_PTR -> Values.ulong(object.request().usedPointer());
          case Cl.MEM_MAP_COUNT -> Values.uint(object.mapCount());
          case Cl.MEM_REFERENCE_COUNT -> Values.uint(object.references());
          case Cl.MEM_CONTEXT -> Values.ulong(object.context().handle());
          case Cl.MEM_ASSOCIATED_MEMOBJECT -> Query.handle(object.parent());
          case Cl.MEM_OFFSET -> Values.ulong(object.offsetInParent());
          case Cl.MEM_USES_SVM_POINTER -> Values.bool(false);
          case Cl.MEM_PROPERTIES -> object.request().properties().toBytes();
          default -> throw Query.unknown();
        });
  }
}
