package org.cljptx.internal.opencl.api;

import java.util.List;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClException;
import org.cljptx.internal.opencl.platform.ClObject;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.opencl.wire.Values;
import org.jspecify.annotations.Nullable;

/** Where a {@code clGet…Info} call wants its answer, and the answer's size. */
record Query(HostThread host, long capacity, long value, long size) {
  /** Hosts try names of extensions and later versions to learn whether they are known. */
  static ClException unknown() {
    return Status.INVALID_VALUE.quietly();
  }

  static byte[] handle(@Nullable ClObject object) {
    return Values.ulong(object == null ? 0 : object.handle());
  }

  static byte[] handles(List<? extends ClObject> objects) {
    return Values.ulongs(objects.stream().mapToLong(ClObject::handle).toArray());
  }

  void answer(byte[] bytes) {
    answerSize(bytes.length);
    host.write(value, bytes);
  }

  void answerSize(long bytes) {
    if (value != 0 && Long.compareUnsigned(capacity, bytes) < 0) {
      throw Status.INVALID_VALUE.because(
          "the answer has %s bytes, and there is room for %s".formatted(bytes, capacity));
    }
    host.write(size, Values.ulong(bytes));
  }
}
