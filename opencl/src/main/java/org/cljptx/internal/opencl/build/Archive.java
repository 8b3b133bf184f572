package org.cljptx.internal.opencl.build;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.cljptx.internal.opencl.wire.Message;

/**
 * A compiled object or a library, as {@code CL_PROGRAM_BINARIES} gives it to a host.
 *
 * @param binaryType which of the two it is
 */
record Archive(int binaryType, List<Unit> units) {
  /** The name of the first field, by which {@code build_calls.c} knows an archive. */
  private static final String MARK = "clj-ptx archive";

  private static final int FORMAT = 1;

  /** Returns nothing if the bytes are damaged, or of a later format. */
  static Optional<Archive> parse(byte[] bytes) {
    try {
      Message message = Message.parse(bytes);
      List<Unit> units = message.allNested("unit").stream().map(Unit::new).toList();
      var archive = new Archive((int) message.number("type"), units);
      return Arrays.equals(archive.toBytes(), bytes) ? Optional.of(archive) : Optional.empty();
    } catch (IllegalArgumentException damage) {
      return Optional.empty();
    }
  }

  byte[] toBytes() {
    Message message = new Message().add(MARK, FORMAT).add("type", binaryType);
    units.forEach(unit -> message.add("unit", unit.fields()));
    var checksum = new CRC32C();
    checksum.update(message.toBytes());
    return message.add("checksum", checksum.getValue()).toBytes();
  }
}
