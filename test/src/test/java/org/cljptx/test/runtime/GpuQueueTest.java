package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.ByteBuffer;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.runtime.Device;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OpenGpu.class)
class GpuQueueTest extends QueueContract {
  @Override
  Backend open() {
    assumeFalse(Device.gpus().isEmpty(), "there is no GPU");
    return GpuBackend.open(0, bytes -> ByteBuffer.allocateDirect(bytes + 4096).alignedSlice(4096));
  }
}
