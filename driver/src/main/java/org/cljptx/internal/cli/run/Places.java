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
   * One number, or the bytes of a union or a pointer.
   *
   * @param path the members that lead to it, such as {@code inner.n}, without any index
   * @param scalar empty for such bytes
   * @param isPadding whether it is the fourth lane of a 3-vector
   */
  record Place(String path, Optional<ScalarType> scalar, int offset, int size, boolean isPadding) {
    /** As in {@link Npy}. */
    String type() {
      return scalar.map(Npy::typeOf).orElse("V" + size);
    }
  }

  private final List<Place> places = new ArrayList<>();

  private Places() {}

  /** A type that is too large for a record counts as bytes. */
  static List<Place> of(ElementType type) {
    var walk = new Places();
    walk.add(
        "", type.size() <= RecordFields.MOST_BYTES ? type : ElementType.opaque(type.size()), 0);
    return walk.places;
  }

  static boolean areNumbers(List<Place> places) {
    return places.stream().allMatch(place -> place.scalar().isPresent());
  }

  private void add(String path, ElementType type, int offset) {
    if (type.scalar().isPresent()) {
      int size = type.scalar().get().size();
      for (int lane = 0; lane < type.size() / size; lane++) {
        places.add(
            new Place(path, type.scalar(), offset + lane * size, size, lane >= type.width()));
      }
    } else if (hasSeparateMembers(type)) {
      addMembers(path, type.struct().orElseThrow(), offset);
    } else {
      places.add(new Place(path, Optional.empty(), offset, (int) type.size(), false));
    }
  }

  /** Whether records can have the type's members as their fields, which must not overlap. */
  static boolean hasSeparateMembers(ElementType type) {
    return type.size() > 0
        && type.size() <= RecordFields.MOST_BYTES
        && type.struct().filter(struct -> !struct.overlaps()).isPresent();
  }

  private void addMembers(String path, StructType struct, int offset) {
    for (Member member : struct.members()) {
      String inner = path.isEmpty() ? member.name() : path + "." + member.name();
      for (long at = 0; at < member.size(); at += member.type().size()) {
        add(inner, member.type(), (int) (offset + member.offset() + at));
      }
    }
  }
}
