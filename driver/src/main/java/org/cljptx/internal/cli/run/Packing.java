package org.cljptx.internal.cli.run;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Moves items between their layout in a file and that on a device. Padding becomes zeros.
 *
 * @param fileBytes the size of an item in a file
 * @param deviceBytes its size on a device
 */
record Packing(int fileBytes, int deviceBytes, List<Piece> pieces) {
  /** Bytes of an item that stay together. */
  record Piece(int fileOffset, int deviceOffset, int bytes) {}

  static final Packing NONE = prefix(1, 1);

  /** Items that differ only in what they have at their end. */
  static Packing prefix(int fileBytes, int deviceBytes) {
    return new Packing(
        fileBytes, deviceBytes, List.of(new Piece(0, 0, Math.min(fileBytes, deviceBytes))));
  }

  ByteBuffer toDevice(ByteBuffer stored) {
    return move(stored, fileBytes, Piece::fileOffset, deviceBytes, Piece::deviceOffset);
  }

  ByteBuffer toFile(ByteBuffer contents) {
    return move(contents, deviceBytes, Piece::deviceOffset, fileBytes, Piece::fileOffset);
  }

  private ByteBuffer move(
      ByteBuffer source,
      int fromBytes,
      ToIntFunction<Piece> from,
      int toBytes,
      ToIntFunction<Piece> to) {
    if (equals(prefix(fileBytes, fileBytes))) {
      return source;
    }
    int count = source.capacity() / fromBytes;
    ByteBuffer target = Elements.allocate((long) count * toBytes);
    for (int i = 0; i < count; i++) {
      for (Piece piece : pieces) {
        target.put(
            i * toBytes + to.applyAsInt(piece),
            source,
            i * fromBytes + from.applyAsInt(piece),
            piece.bytes);
      }
    }
    return target;
  }
}
