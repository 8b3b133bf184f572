package org.cljptx.internal.opencl.platform;

import java.util.List;

/** A context. All share the one device, so it only keeps their objects apart. */
public final class ClContext extends ClObject {
  private final ClPlatform platform;
  private final Properties properties;
  private final List<ClDevice> devices;

  public ClContext(ClPlatform platform, Properties properties, List<ClDevice> devices) {
    this.devices = devices.stream().distinct().toList();
    this.platform = platform;
    this.properties = properties;
  }

  public ClPlatform platform() {
    return platform;
  }

  /** The guises of the device that the host has named. */
  public List<ClDevice> devices() {
    return devices;
  }

  public Properties properties() {
    return properties;
  }

  public void requireSame(ClContext other, String what) {
    if (!equals(other)) {
      throw Status.INVALID_CONTEXT.because("the " + what + " belongs to another context");
    }
  }
}
