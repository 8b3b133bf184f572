package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.cuMemsetD32Async;
import static org.bytedeco.cuda.global.cudart.cuMemsetD8Async;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Doubling;
import org.cljptx.internal.runtime.Extent;

/** Fills memory of a GPU with a pattern. */
final class Fills {
  private Fills() {}

  /** The context is current. */
  static void start(Command.Fill fill, CudaStream stream, Outbox outbox) {
    Endpoint target = Endpoint.of(fill.target());
    Extent size = fill.size();
    byte[] pattern = fill.pattern();
    if (target.array() == null && fill.target().isDense(size)) {
      if (repeatsEvery(Byte.BYTES, pattern)) {
        check(stream.call(on -> cuMemsetD8Async(target.address(), pattern[0], size.volume(), on)));
        return;
      } else if (repeatsEvery(Integer.BYTES, pattern) && target.address() % Integer.BYTES == 0) {
        int word = ByteBuffer.wrap(pattern).order(ByteOrder.LITTLE_ENDIAN).getInt();
        long words = size.volume() / Integer.BYTES;
        check(stream.call(on -> cuMemsetD32Async(target.address(), word, words, on)));
        return;
      }
    }
    if (target.array() != null && size.z() > 1) {
      // Doubling would copy between slices, which Endpoint.reaches rules out.
      var slice = new Extent(size.x(), size.y(), 1);
      for (long z = 0; z < size.z(); z++) {
        start(new Command.Fill(fill.target().moved(0, 0, z), slice, pattern), stream, outbox);
      }
      return;
    }
    Extent once = Extent.linear(pattern.length);
    long seed = outbox.put(pattern.length, place -> place.put(pattern));
    Endpoint.host(seed, once).copyTo(target, once, stream);
    Doubling.spread(
        fill,
        copy -> Endpoint.of(copy.source()).copyTo(Endpoint.of(copy.target()), copy.size(), stream));
  }

  private static boolean repeatsEvery(int period, byte[] pattern) {
    return pattern.length % period == 0
        && Arrays.equals(pattern, period, pattern.length, pattern, 0, pattern.length - period);
  }

  private static void check(int result) {
    Driver.check(result, "a fill failed on the GPU");
  }
}
