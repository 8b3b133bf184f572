package org.cljptx.test.runtime;

import org.cljptx.runtime.Device;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Keeps CUDA's context through a class's tests, as making it anew takes longer than a test. */
final class OpenGpu implements BeforeAllCallback, AfterAllCallback {
  private Device device;

  @Override
  public void beforeAll(ExtensionContext context) {
    device = Device.gpus().isEmpty() ? null : Device.gpu(0);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (device != null) {
      device.close();
    }
  }
}
