package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;

/** Tells a host where the numbers in a struct lie, as in {@code char*1@0 float*3@16}. */
final class StructMembers {
  /** Bounds the work and the text, as nested types can multiply. */
  private static final int MOST_STEPS = 512;

  private final List<String> members = new ArrayList<>();
  private int steps;

  private StructMembers() {}

  /** Empty unless the type is a struct that such a list describes in full. */
  static String spell(Type type) {
    var walk = new StructMembers();
    return type instanceof RecordType && walk.add(type, 0) ? String.join(" ", walk.members) : "";
  }

  private boolean add(Type type, long offset) {
    if (++steps > MOST_STEPS) {
      return false;
    } else if (type instanceof RecordType record) {
      return !record.isUnion()
          && record.fields().stream()
              .allMatch(field -> add(field.type().type(), offset + field.offset()));
    } else if (type instanceof ArrayType array) {
      return addElements(array, offset);
    } else if (type instanceof AtomicType atomic) {
      return add(atomic.value(), offset);
    }
    ScalarType lane = type.laneType();
    return lane != null && addScalars(lane, type.lanes(), offset);
  }

  private boolean addElements(ArrayType array, long offset) {
    Type element = array.element().type();
    ScalarType lane = element.laneType();
    if (lane != null && element.size() == element.lanes() * lane.size() && array.length() > 0) {
      return addScalars(lane, array.length() * element.lanes(), offset);
    }
    for (long i = 0; i < array.length(); i++) {
      if (!add(element, offset + i * element.size())) {
        return false;
      }
    }
    return true;
  }

  private boolean addScalars(ScalarType type, long count, long offset) {
    members.add((type == ScalarType.BOOL ? ScalarType.UCHAR : type) + "*" + count + "@" + offset);
    return type.size() <= Long.BYTES;
  }
}
