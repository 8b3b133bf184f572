package org.cljptx.internal.runtime.variants;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToLongFunction;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;

/**
 * Describes the runtime's launches of one kernel.
 *
 * @param addresses gives the address of some memory; or 0 if no pointer can reach it
 */
public record LaunchWords(LaunchLayout layout, ToLongFunction<Backend.Memory> addresses) {
  public long[] of(Grid grid, List<Argument> arguments) {
    long[] words = new long[layout.wordCount()];
    Extent offset = grid.offset();
    words[LaunchLayout.DIMENSIONS] = grid.dimensions();
    words[LaunchLayout.OFFSETS] = offset.x() | offset.y() | offset.z();
    for (int axis = 0; axis < grid.dimensions(); axis++) {
      words[LaunchLayout.LOCAL_SIZE + axis] = grid.localSize().get(axis);
      words[LaunchLayout.GLOBAL_SIZE + axis] = grid.localSize().get(axis) * grid.groups().get(axis);
    }
    long[] begins = new long[arguments.size()];
    long[] ends = new long[arguments.size()];
    for (int index = 0; index < begins.length; index++) {
      Argument argument = arguments.get(index);
      int word = layout.slots().get(index).word();
      if (argument instanceof Argument.Value value) {
        pack(value.bytes(), words, word);
      } else if (argument instanceof Argument.Local local) {
        words[word] = local.bytes();
      } else if (!(argument instanceof Argument.NullPointer)) {
        Backend.Memory memory =
            argument instanceof Argument.Pixels image
                ? image.memory()
                : ((Argument.Pointer) argument).memory();
        begins[index] = addresses.applyAsLong(memory);
        ends[index] = begins[index] == 0 ? 0 : begins[index] + memory.size();
        words[word + 1] = begins[index];
        for (int other = 0; other < index; other++) {
          if (begins[index] < ends[other] && begins[other] < ends[index]) {
            words[word]++;
            words[layout.slots().get(other).word()]++;
          }
        }
      }
    }
    return words;
  }

  private static void pack(ByteBuffer bytes, long[] words, int first) {
    for (int i = 0; i < bytes.remaining(); i++) {
      long value = Byte.toUnsignedLong(bytes.get(bytes.position() + i));
      words[first + i / Long.BYTES] |= value << (i % Long.BYTES * Byte.SIZE);
    }
  }
}
