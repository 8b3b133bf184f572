package org.cljptx.internal.opencl.platform;

/** A context. All share the one device, so it only keeps their objects apart. */
public final class ClContext extends ClObject {
  private final ClPlatform platform;
  private final Properties properties;

  public ClContext(ClPlatform platform, Properties properties) {
    this.platform = platform;
    this.properties = properties;
  }

  public ClPlatform platform() {
    return platform;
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
