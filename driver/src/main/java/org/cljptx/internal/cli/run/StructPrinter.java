package org.cljptx.internal.cli.run;

import java.nio.ByteBuffer;
import java.util.List;
import org.cljptx.program.ElementType;
import org.cljptx.program.StructType.Member;

/** Writes structs in the form that {@link StructParser} reads. */
final class StructPrinter {
  private final ByteBuffer contents;
  private final StringBuilder text;

  StructPrinter(ByteBuffer contents, StringBuilder text) {
    this.contents = contents;
    this.text = text;
  }

  void print(ElementType type, int offset) {
    if (type.struct().isEmpty()) {
      printNumbers(Elements.of(type), offset);
      return;
    }
    text.append('{');
    String separator = "";
    for (Member member : type.struct().get().members()) {
      if (member.size() > 0) {
        text.append(separator).append(member.name()).append('=');
        printArray(member.type(), member.dimensions(), offset + member.offset(), member.size());
        separator = ",";
      }
    }
    text.append('}');
  }

  private void printArray(ElementType type, List<Long> dimensions, long offset, long size) {
    if (dimensions.isEmpty()) {
      print(type, (int) offset);
      return;
    }
    long stride = size / dimensions.get(0);
    for (long at = 0; at < size; at += stride) {
      text.append(at == 0 ? '[' : ',');
      printArray(type, dimensions.subList(1, dimensions.size()), offset + at, stride);
    }
    text.append(']');
  }

  private void printNumbers(Elements numbers, int offset) {
    boolean isList = numbers.lanes() > 1;
    text.append(isList ? "[" : "");
    for (int lane = 0; lane < numbers.lanes(); lane++) {
      text.append(lane == 0 ? "" : ",");
      text.append(
          Numbers.format(numbers.scalar(), contents.position(offset + numbers.offset(lane))));
    }
    text.append(isList ? "]" : "");
  }
}
