package org.cljptx.internal.frontend.codegen;

import java.util.StringJoiner;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;

/**
 * Tells a host the layout of a struct, as in <code>{Body 32 at 0 float3 ids 16 [2 int next 24 ?8 }
 * </code>: its name and size, then each member's name, offset, dimensions and type. Of a type that
 * a host has no use for, such as a pointer, only the size is given.
 */
final class StructMembers {
  /** These bound the work and the text, as nested types can multiply. */
  private static final int MOST_MEMBERS = 4096;

  private static final int MOST_DEPTH = 32;

  private final StringJoiner words = new StringJoiner(" ");
  private int members;

  private StructMembers() {}

  /** Empty unless the type is a struct or union within the bounds. */
  static String spell(Type type) {
    var walk = new StructMembers();
    return type instanceof RecordType && type.isComplete() && walk.addType(type, 0)
        ? walk.words.toString()
        : "";
  }

  private boolean addType(Type type, int depth) {
    if (type instanceof RecordType record) {
      words.add("{" + record.hostName()).add(Long.toString(record.size()));
      boolean fits = addMembers(record, 0, depth + 1);
      words.add("}");
      return fits;
    } else if (type instanceof AtomicType atomic) {
      return addType(atomic.value(), depth);
    }
    ScalarType lane = type.laneType();
    if (lane == null || lane.size() > Long.BYTES) {
      words.add("?" + type.size());
    } else {
      words.add((lane == ScalarType.BOOL ? ScalarType.UCHAR : type).toString());
    }
    return true;
  }

  private boolean addMembers(RecordType record, long offset, int depth) {
    return depth <= MOST_DEPTH
        && record.fields().stream()
            .allMatch(field -> ++members <= MOST_MEMBERS && addMember(field, offset, depth));
  }

  private boolean addMember(Field field, long recordOffset, int depth) {
    long offset = recordOffset + field.offset();
    Type type = field.type().type();
    if (field.isAnonymous()) {
      return type instanceof RecordType inner && addMembers(inner, offset, depth + 1);
    }
    words.add(field.name()).add(Long.toString(offset));
    while (type instanceof ArrayType array) {
      words.add("[" + (array.isComplete() ? array.length() : 0));
      type = array.element().type();
    }
    return addType(type, depth);
  }
}
