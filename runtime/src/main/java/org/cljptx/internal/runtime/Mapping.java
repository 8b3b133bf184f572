package org.cljptx.internal.runtime;

/** A box of device memory that is lent to the host. Two mappings of one box are not equal. */
public final class Mapping {
  private final Region region;
  private final Extent size;
  private final boolean forWriting;

  public Mapping(Region region, Extent size, boolean forWriting) {
    this.region = region;
    this.size = size;
    this.forWriting = forWriting;
  }

  public Region region() {
    return region;
  }

  public Extent size() {
    return size;
  }

  public boolean isForWriting() {
    return forWriting;
  }
}
