package org.cljptx.internal.cli.run;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * How a buffer or an image looks as a NumPy array: as it was loaded, if it was.
 *
 * @param type as in {@link Npy}
 * @param loaded the records that were loaded, whose fields that the kernel lacks are saved again
 */
record ArrayForm(String type, List<Long> shape, Packing packing, Optional<ByteBuffer> loaded) {
  ArrayForm(String type, List<Long> shape, Packing packing) {
    this(type, shape, packing, Optional.empty());
  }

  /** The elements' scalars, without padding. */
  static ArrayForm of(Elements elements, List<Long> shape) {
    return new ArrayForm(Npy.typeOf(elements.scalar()), shape, elements.packing());
  }

  Npy toNpy(ByteBuffer contents) {
    return new Npy(
        type,
        shape,
        loaded
            .map(records -> packing.update(records, contents))
            .orElseGet(() -> packing.toFile(contents)));
  }
}
