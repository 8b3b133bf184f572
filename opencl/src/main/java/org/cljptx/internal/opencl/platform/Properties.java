package org.cljptx.internal.opencl.platform;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.opencl.wire.Values;

/**
 * A list of names and values that ends in 0.
 *
 * @param isGiven false for a null pointer, which queries tell from an empty list
 */
public record Properties(Map<Long, Long> values, boolean isGiven) {
  public static final Properties NONE = new Properties(Map.of(), false);

  /** Fails with {@code invalid} at a name that is repeated or is not among the known. */
  public static Properties read(HostThread host, long address, Status invalid, int... known) {
    Map<Long, Long> values = new LinkedHashMap<>();
    for (long at = address; at != 0; at += 2 * Long.BYTES) {
      long name = host.readWords(at, 1)[0];
      if (name == 0) {
        break;
      }
      if (Arrays.stream(known).noneMatch(candidate -> candidate == name)) {
        throw invalid.because("the property 0x%X is not supported".formatted(name));
      }
      if (values.put(name, host.readWords(at + Long.BYTES, 1)[0]) != null) {
        throw invalid.because("the property 0x%X is given twice".formatted(name));
      }
    }
    return new Properties(values, address != 0);
  }

  public long get(int name, long otherwise) {
    return values.getOrDefault((long) name, otherwise);
  }

  public byte[] toBytes() {
    byte[] bytes = new byte[isGiven ? (2 * values.size() + 1) * Long.BYTES : 0];
    ByteBuffer list = Values.buffer(bytes);
    values.forEach((name, value) -> list.putLong(name).putLong(value));
    return bytes;
  }
}
