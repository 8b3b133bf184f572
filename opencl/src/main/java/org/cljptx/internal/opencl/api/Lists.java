package org.cljptx.internal.opencl.api;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.platform.ClObject;
import org.cljptx.internal.opencl.platform.ClPlatform;
import org.cljptx.internal.opencl.platform.Status;
import org.cljptx.internal.runtime.Extent;

/** Reads the small arrays that calls take. */
final class Lists {
  private Lists() {}

  /** Reads an origin or a region. */
  static Extent extent(HostThread host, long address) {
    Status.INVALID_VALUE.unless(address != 0, "an origin or the region is null");
    return Extent.padded(host.readWords(address, Extent.DIMENSIONS), 0);
  }

  /** Reads handles, of which there must be at least one. */
  static <T extends ClObject> List<T> objects(
      ClPlatform platform, HostThread host, Class<T> type, int count, long address) {
    Status.INVALID_VALUE.unless(count > 0 && address != 0, "a list is null or empty");
    List<T> objects = new ArrayList<>(count);
    for (long handle : host.readWords(address, count)) {
      objects.add(platform.handles().get(type, handle));
    }
    return objects;
  }

  /** Reads handles, of which there may be none. */
  static <T extends ClObject> List<T> optionalObjects(
      ClPlatform platform, HostThread host, Class<T> type, int count, long address) {
    return count == 0 && address == 0 ? List.of() : objects(platform, host, type, count, address);
  }
}
