package org.cljptx.test.runtime;

import org.cljptx.runtime.Device;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OpenGpu.class)
class GpuDeviceTest extends DeviceContract {
  @Override
  Device open() {
    return Kernels.gpu();
  }
}
