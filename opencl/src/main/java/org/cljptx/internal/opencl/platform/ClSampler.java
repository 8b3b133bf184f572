package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.runtime.Sampler;

/** A sampler. */
public final class ClSampler extends ClObject {
  private final ClContext context;
  private final Properties properties;
  private final boolean normalized;
  private final long addressing;
  private final long filter;

  public ClSampler(
      ClContext context, Properties properties, long normalized, long addressing, long filter) {
    super(context);
    Status.INVALID_VALUE.unless(
        normalized == 0 || normalized == Cl.TRUE, "'normalized' must be CL_TRUE or CL_FALSE");
    Status.INVALID_VALUE.unless(
        addressing >= Cl.ADDRESS_NONE && addressing <= Cl.ADDRESS_MIRRORED_REPEAT,
        "there is no such addressing mode");
    Status.INVALID_VALUE.unless(
        filter == Cl.FILTER_NEAREST || filter == Cl.FILTER_LINEAR, "there is no such filter");
    this.context = context;
    this.properties = properties;
    this.normalized = normalized == Cl.TRUE;
    this.addressing = addressing;
    this.filter = filter;
  }

  public ClContext context() {
    return context;
  }

  public byte[] info(int name) {
    return switch (name) {
      case Cl.SAMPLER_REFERENCE_COUNT -> Values.uint(references());
      case Cl.SAMPLER_CONTEXT -> Values.ulong(context.handle());
      case Cl.SAMPLER_NORMALIZED_COORDS -> Values.bool(normalized);
      case Cl.SAMPLER_ADDRESSING_MODE -> Values.uint((int) addressing);
      case Cl.SAMPLER_FILTER_MODE -> Values.uint((int) filter);
      case Cl.SAMPLER_PROPERTIES -> properties.toBytes();
      default -> throw Status.INVALID_VALUE.quietly();
    };
  }

  /** It is undefined what repeats without normalised coordinates. NVIDIA's GPUs take the edge. */
  Sampler value() {
    Sampler.Addressing mode =
        switch ((int) addressing) {
          case Cl.ADDRESS_NONE -> Sampler.Addressing.NONE;
          case Cl.ADDRESS_CLAMP -> Sampler.Addressing.CLAMP;
          case Cl.ADDRESS_REPEAT -> Sampler.Addressing.REPEAT;
          case Cl.ADDRESS_MIRRORED_REPEAT -> Sampler.Addressing.MIRRORED_REPEAT;
          default -> Sampler.Addressing.CLAMP_TO_EDGE;
        };
    return new Sampler(
        normalized,
        normalized || addressing < Cl.ADDRESS_REPEAT ? mode : Sampler.Addressing.CLAMP_TO_EDGE,
        filter == Cl.FILTER_LINEAR ? Sampler.Filter.LINEAR : Sampler.Filter.NEAREST);
  }
}
