package org.cljptx.internal.cli.run;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * How a buffer or an image looks as a NumPy array: as it was loaded, if it was.
 *
 * @param type as in {@link Npy}
 */
record ArrayForm(String type, List<Long> shape, Packing packing) {
  /** The elements' scalars, without padding. */
  static ArrayForm of(Elements elements, List<Long> shape) {
    return new ArrayForm(Npy.typeOf(elements.scalar()), shape, elements.packing());
  }

  Npy toNpy(ByteBuffer contents) {
    return new Npy(type, shape, packing.toFile(contents));
  }
}
