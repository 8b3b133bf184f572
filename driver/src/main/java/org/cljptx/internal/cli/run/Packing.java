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
    if (movesNothing()) {
      return stored;
    }
    ByteBuffer target = Elements.allocate((long) stored.capacity() / fileBytes * deviceBytes);
    return move(stored, fileBytes, Piece::fileOffset, target, deviceBytes, Piece::deviceOffset);
  }

  ByteBuffer toFile(ByteBuffer contents) {
    return update(ByteBuffer.allocate(0), contents);
  }

  /** As {@link #toFile}, but what lies between the pieces comes from {@code stored}. */
  ByteBuffer update(ByteBuffer stored, ByteBuffer contents) {
    if (movesNothing()) {
      return contents;
    }
    ByteBuffer target = Elements.allocate((long) contents.capacity() / deviceBytes * fileBytes);
    target.put(0, stored, 0, stored.capacity());
    return move(contents, deviceBytes, Piece::deviceOffset, target, fileBytes, Piece::fileOffset);
  }

  private boolean movesNothing() {
    return equals(prefix(fileBytes, fileBytes));
  }

  private ByteBuffer move(
      ByteBuffer source,
      int fromBytes,
      ToIntFunction<Piece> from,
      ByteBuffer target,
      int toBytes,
      ToIntFunction<Piece> to) {
    int count = source.capacity() / fromBytes;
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
