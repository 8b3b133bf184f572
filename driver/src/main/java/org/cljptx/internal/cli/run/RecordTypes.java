package org.cljptx.internal.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.cljptx.program.ElementType;
import org.cljptx.program.StructType;
import org.cljptx.program.StructType.Member;

/** Spells the type of NumPy's records that has a struct's names, offsets and size. */
final class RecordTypes {
  private RecordTypes() {}

  static String describe(ElementType type) {
    StructType struct = type.struct().orElseThrow();
    var fields = new StringJoiner(", ", "[", "]");
    long end = 0;
    for (Member member : struct.members()) {
      if (member.size() > 0) {
        pad(fields, member.offset() - end);
        end = member.offset() + addField(fields, member);
      }
    }
    pad(fields, type.size() - end);
    return fields.toString();
  }

  private static void pad(StringJoiner fields, long bytes) {
    if (bytes > 0) {
      fields.add("('', '|V" + bytes + "')");
    }
  }

  /** Returns the bytes of the field, which for a lone 3-vector leave out the padding. */
  private static long addField(StringJoiner fields, Member member) {
    ElementType type = member.type();
    if (Places.hasSeparateMembers(type)) {
      fields.add(field(member, describe(type), 1));
      return member.size();
    }
    Elements elements = Elements.of(type);
    int scalarSize = elements.scalar().size();
    int lanes = member.dimensions().isEmpty() ? elements.lanes() : elements.size() / scalarSize;
    fields.add(field(member, Npy.quoted(Npy.typeOf(elements.scalar())), lanes));
    return member.count() * lanes * scalarSize;
  }

  private static String field(Member member, String type, long lanes) {
    List<Long> shape = new ArrayList<>(member.dimensions());
    if (lanes > 1) {
      shape.add(lanes);
    }
    return "('"
        + member.name()
        + "', "
        + type
        + (shape.isEmpty() ? "" : ", " + Npy.tuple(shape))
        + ")";
  }
}
