package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cli.run.Packing.Piece;
import org.cljptx.internal.cli.run.Places.Place;
import org.cljptx.internal.cli.run.RecordFields.Scalar;

/** Lays NumPy's records, which are packed by default, over a kernel's structs or vectors. */
final class Records {
  private final RecordFields record;
  private final Elements elements;
  private final List<Piece> pieces = new ArrayList<>();

  private Records(RecordFields record, Elements elements) {
    this.record = record;
    this.elements = elements;
  }

  /** Fields go to the members of their names. If no name is a member's, they go in order. */
  static Packing fit(Npy npy, Elements elements) throws Unreadable {
    if (elements.takesAnyBytes() && !elements.hasMembers()) {
      return Packing.NONE;
    }
    var record = new RecordFields(npy.type());
    if (record.bytes() * npy.count() != npy.data().capacity()) {
      throw new Unreadable("its data does not match its shape");
    }
    var records = new Records(record, elements);
    List<Place> places = Places.of(elements.type());
    if (Places.hasSeparateMembers(elements.type()) && records.namesAMember()) {
      return records.byName(places);
    }
    return Places.areNumbers(places)
        ? records.inOrder(withoutPadding(places))
        : records.asTheyAre();
  }

  private Packing asTheyAre() throws Unreadable {
    if (record.bytes() != elements.size()) {
      throw new Unreadable(
          "a record has %s bytes, and the struct has %s; give the dtype the struct's offsets and itemsize"
              .formatted(record.bytes(), elements.size()));
    }
    return Packing.NONE;
  }

  private boolean namesAMember() {
    return elements.type().struct().stream()
        .flatMap(struct -> struct.members().stream())
        .anyMatch(member -> !field(member.name()).isEmpty());
  }

  private List<Scalar> field(String path) {
    String parent = path + ".";
    return record.scalars().stream()
        .filter(scalar -> scalar.path().equals(path) || scalar.path().startsWith(parent))
        .toList();
  }

  private Packing byName(List<Place> places) throws Unreadable {
    Map<String, List<Place>> members =
        places.stream().collect(groupingBy(Place::path, LinkedHashMap::new, toList()));
    for (Map.Entry<String, List<Place>> member : members.entrySet()) {
      List<Scalar> given = field(member.getKey());
      List<Place> padded = member.getValue();
      List<Place> wanted = given.size() == padded.size() ? padded : withoutPadding(padded);
      if (given.isEmpty()) {
        throw new Unreadable("its records have no field '" + member.getKey() + "'");
      } else if (!Places.areNumbers(wanted)) {
        pairBytes(given, wanted);
        continue;
      } else if (given.size() != wanted.size()) {
        throw new Unreadable(
            "its field '%s' has %s numbers, where the kernel has %s"
                .formatted(member.getKey(), given.size(), wanted.size()));
      }
      for (int i = 0; i < given.size(); i++) {
        pair(given.get(i), wanted.get(i), 0);
      }
    }
    return new Packing(record.bytes(), elements.size(), pieces);
  }

  /** A record may fill several scalars or vectors, but only one struct. */
  private Packing inOrder(List<Place> places) throws Unreadable {
    int given = record.scalars().size();
    int wanted = places.size();
    if (given >= wanted && record.bytes() == elements.size() && isInPlace(places)) {
      return Packing.NONE;
    }
    if (given == 0 || (elements.isOpaque() ? given != wanted : given % wanted != 0)) {
      throw new Unreadable(
          "a record has %s numbers, and an element has %s".formatted(given, wanted));
    }
    for (int i = 0; i < given; i++) {
      pair(record.scalars().get(i), places.get(i % wanted), i / wanted);
    }
    return new Packing(record.bytes(), given / wanted * elements.size(), pieces);
  }

  /** Whether the record has each number where it belongs. Its other fields are then padding. */
  private boolean isInPlace(List<Place> places) {
    Map<Integer, String> types =
        record.scalars().stream().collect(toMap(Scalar::offset, Scalar::type));
    return places.stream()
        .allMatch(place -> Npy.storeAlike(types.getOrDefault(place.offset(), ""), place.type()));
  }

  private void pair(Scalar given, Place place, int element) throws Unreadable {
    String wanted = place.type();
    if (!Npy.storeAlike(given.type(), wanted)) {
      throw new Unreadable(
          "its field '%s' holds %s, where the kernel has %s"
              .formatted(given.path(), Npy.nameOf(given.type()), Npy.nameOf(wanted)));
    }
    int offset = element * elements.size() + place.offset();
    pieces.add(new Piece(given.offset(), offset, place.size()));
  }

  /** A union or a pointer takes numbers of any kind. They need not fill it. */
  private void pairBytes(List<Scalar> given, List<Place> wanted) throws Unreadable {
    if (given.size() % wanted.size() != 0) {
      throw new Unreadable("its field '" + wanted.get(0).path() + "' has the wrong shape");
    }
    int each = given.size() / wanted.size();
    for (int i = 0; i < wanted.size(); i++) {
      Place place = wanted.get(i);
      int start = given.get(i * each).offset();
      Scalar last = given.get(i * each + each - 1);
      int bytes = last.offset() + Npy.sizeOf(last.type()) - start;
      if (bytes > place.size()) {
        throw new Unreadable(
            "its field '%s' has %s bytes, where the kernel has %s"
                .formatted(place.path(), bytes, place.size()));
      }
      pieces.add(new Piece(start, place.offset(), bytes));
    }
  }

  private static List<Place> withoutPadding(List<Place> places) {
    return places.stream().filter(place -> !place.isPadding()).toList();
  }
}
