package org.cljptx.internal.opencl.platform;

import java.nio.ByteBuffer;
import org.cljptx.internal.opencl.host.HostProcess;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostMemory;

/** A box of the host's memory, as the runtime reads and writes it. */
record HostTransfer(HostProcess process, HostRows rows, Extent box) implements HostMemory {
  HostTransfer {
    boolean dense =
        (box.y() == 1 || rows.rowPitch() == box.x())
            && (box.z() == 1 || rows.slicePitch() == box.x() * box.y());
    rows = dense ? HostRows.contiguous(rows.address()) : rows;
  }

  @Override
  public long size() {
    return box.volume();
  }

  @Override
  public void copyTo(long offset, ByteBuffer window) {
    process.copy(rows, offset, window, /* toHost= */ false);
  }

  @Override
  public void copyFrom(long offset, ByteBuffer window) {
    process.copy(rows, offset, window, /* toHost= */ true);
  }

  @Override
  public long address() {
    return rows.rowBytes() >= size()
        ? process.sharedMemory().ownAddressOf(rows.address(), size())
        : 0;
  }
}
