package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cli.run.RecordFields.Scalar;
import org.cljptx.program.ElementType.Member;

/** Lays NumPy's records, which are packed by default, over a kernel's structs or vectors. */
final class Records {
  private Records() {}

  /** The numbers of a record go to those of one element, or of several, in order. */
  static Packing fit(Npy npy, Elements elements) throws Unreadable {
    if (elements.takesAnyBytes()) {
      return Packing.NONE;
    }
    var record = new RecordFields(npy.type());
    if (record.bytes() * npy.count() != npy.data().capacity()) {
      throw new Unreadable("its data does not match its shape");
    }
    if (elements.members().isEmpty()) {
      return requireSameSize(record, elements);
    }
    long wanted = elements.members().stream().mapToLong(Member::count).sum();
    int given = record.scalars().size();
    if (given >= wanted && record.bytes() == elements.size() && isInPlace(record, elements)) {
      return Packing.NONE;
    }
    if (given != wanted && (elements.isOpaque() || given == 0 || given % wanted != 0)) {
      throw new Unreadable(
          "a record has %s numbers, and an element has %s".formatted(given, wanted));
    }
    return repack(record, elements, (int) (given / wanted));
  }

  private static Packing requireSameSize(RecordFields record, Elements struct) throws Unreadable {
    if (record.bytes() != struct.size()) {
      throw new Unreadable(
          "a record has %s bytes, and the struct has %s; give the dtype the struct's offsets and itemsize"
              .formatted(record.bytes(), struct.size()));
    }
    return Packing.NONE;
  }

  /** Whether the record has each number where it belongs. Its other fields are then padding. */
  private static boolean isInPlace(RecordFields record, Elements elements) {
    Map<Integer, String> types =
        record.scalars().stream().collect(toMap(Scalar::offset, Scalar::type));
    return places(elements, 1).stream()
        .allMatch(place -> Npy.storeAlike(types.getOrDefault(place.offset(), ""), place.type()));
  }

  private static Packing repack(RecordFields record, Elements elements, int count)
      throws Unreadable {
    List<Packing.Piece> pieces = new ArrayList<>();
    for (Scalar place : places(elements, count)) {
      Scalar given = record.scalars().get(pieces.size());
      if (!Npy.storeAlike(given.type(), place.type())) {
        throw new Unreadable(
            "its field %s holds %s, where the kernel has %s"
                .formatted(given.field(), Npy.nameOf(given.type()), Npy.nameOf(place.type())));
      }
      pieces.add(new Packing.Piece(given.offset(), place.offset(), Npy.sizeOf(place.type())));
    }
    return new Packing(record.bytes(), count * elements.size(), pieces);
  }

  /** The numbers of {@code count} elements in a row. */
  private static List<Scalar> places(Elements elements, int count) {
    List<Scalar> places = new ArrayList<>();
    for (int element = 0; element < count; element++) {
      for (Member member : elements.members()) {
        for (int i = 0; i < member.count(); i++) {
          int offset = element * elements.size() + (int) member.offset();
          places.add(
              new Scalar("", Npy.typeOf(member.scalar()), offset + i * member.scalar().size()));
        }
      }
    }
    return places;
  }
}
