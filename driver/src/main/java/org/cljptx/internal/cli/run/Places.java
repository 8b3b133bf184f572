package org.cljptx.internal.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;
import org.cljptx.program.StructType;
import org.cljptx.program.StructType.Member;

/** Lists the numbers in an element, at any depth. */
final class Places {
  /**
   * One number.
   *
   * @param path the members that lead to it, such as {@code inner.n}, without any index
   * @param isPadding whether it is the fourth lane of a 3-vector
   */
  record Place(String path, ScalarType scalar, int offset, boolean isPadding) {}

  private final List<Place> places = new ArrayList<>();

  private Places() {}

  /** Empty if the type is too large for a record, or holds a union or a pointer. */
  static Optional<List<Place>> of(ElementType type) {
    var walk = new Places();
    return type.size() <= RecordFields.MOST_BYTES && walk.add("", type, 0)
        ? Optional.of(walk.places)
        : Optional.empty();
  }

  private boolean add(String path, ElementType type, int offset) {
    if (type.scalar().isEmpty()) {
      return type.struct().filter(struct -> addMembers(path, struct, offset)).isPresent();
    }
    ScalarType scalar = type.scalar().get();
    for (int lane = 0; lane < type.size() / scalar.size(); lane++) {
      places.add(new Place(path, scalar, offset + lane * scalar.size(), lane >= type.width()));
    }
    return true;
  }

  private boolean addMembers(String path, StructType struct, int offset) {
    if (struct.overlaps()) {
      return false;
    }
    for (Member member : struct.members()) {
      String inner = path.isEmpty() ? member.name() : path + "." + member.name();
      for (long at = 0; at < member.size(); at += member.type().size()) {
        if (!add(inner, member.type(), (int) (offset + member.offset() + at))) {
          return false;
        }
      }
    }
    return true;
  }
}
