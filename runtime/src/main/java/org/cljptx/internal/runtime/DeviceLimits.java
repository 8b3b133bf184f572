package org.cljptx.internal.runtime;

/** What OpenCL hosts ask about a device, beyond its public description. Images count pixels. */
public record DeviceLimits(
    long memoryBytes,
    long cacheBytes,
    int clockMegahertz,
    int image1dWidth,
    int image1dBufferWidth,
    Extent image2d,
    Extent image3d,
    int imageLayers) {
  /** Such an image is plain memory on every device. This is what NVIDIA's OpenCL allows. */
  public static final int IMAGE1D_BUFFER_WIDTH = 1 << 28;
}
