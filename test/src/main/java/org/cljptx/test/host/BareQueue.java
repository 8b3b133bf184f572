package org.cljptx.test.host;

import java.nio.ByteBuffer;

/** A queue with one buffer and one kernel that does nothing, to measure what commands cost. */
public interface BareQueue extends AutoCloseable {
  String SOURCE = "kernel void nothing(global int *data) {}";

  /** Does not wait. */
  void launch();

  void finish();

  /** Copies a direct buffer to the device, and waits. */
  void write(ByteBuffer source);

  /** Fills a direct buffer from the device, and waits. */
  void read(ByteBuffer target);

  @Override
  void close();
}
