package org.cljptx.internal.cli.run;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cli.run.HostArgument.Array;
import org.cljptx.internal.cli.run.Places.Place;

/** Gives a NumPy array the layout of a parameter's elements. Numbers are never converted. */
final class NpyArrays {
  private NpyArrays() {}

  static Array toBuffer(Npy npy, Elements elements) throws Unreadable {
    Packing packing = npy.hasRecords() ? Records.fit(npy, elements) : fitNumbers(npy, elements);
    ByteBuffer contents =
        whole(packing.toDevice(whole(npy.data(), packing.fileBytes())), elements.size());
    // A kernel may leave other values than 0 and 1 where booleans were.
    String type = npy.type().equals("b1") ? Npy.typeOf(elements.scalar()) : npy.type();
    return new Array(
        elements,
        contents.capacity(),
        Optional.of(contents),
        new ArrayForm(
            type, npy.shape(), packing, Optional.of(npy.data()).filter(data -> npy.hasRecords())));
  }

  static ByteBuffer whole(ByteBuffer data, int elementBytes) throws Unreadable {
    if (data.capacity() == 0) {
      throw new Unreadable("it is empty");
    }
    if (data.capacity() % elementBytes != 0) {
      throw new Unreadable(
          "its " + data.capacity() + " bytes are not whole elements of " + elementBytes + " bytes");
    }
    return data;
  }

  private static Packing fitNumbers(Npy npy, Elements elements) throws Unreadable {
    if (elements.isOpaque()) {
      requireAmongMembers(npy.type(), elements);
      return Packing.NONE;
    }
    String wanted = Npy.typeOf(elements.scalar());
    if (!scalarType(npy.type(), wanted).equals(wanted)) {
      throw wrongType(npy.type(), wanted);
    }
    List<Long> shape = npy.shape();
    boolean hasPadding = !shape.isEmpty() && shape.get(shape.size() - 1) == 4;
    return hasPadding ? Packing.NONE : elements.packing();
  }

  /** A struct takes the bytes of a plain array, unless no member has numbers of its kind. */
  private static void requireAmongMembers(String type, Elements struct) throws Unreadable {
    String scalar = scalarType(type, "u1");
    List<Place> places = Places.of(struct.type());
    List<String> members = places.stream().map(Place::type).toList();
    if (!members.isEmpty()
        && Places.areNumbers(places)
        && !Npy.storeAlike(scalar, "u1")
        && members.stream().noneMatch(member -> Npy.storeAlike(scalar, member))) {
      throw wrongType(type, members.get(0));
    }
  }

  private static Unreadable wrongType(String type, String wanted) {
    return new Unreadable(
        "it holds %s; save it with astype(numpy.%s)"
            .formatted(Npy.nameOf(type), Npy.nameOf(wanted)));
  }

  /** Complex numbers are pairs of floating-point numbers, and booleans are bytes of either sign. */
  private static String scalarType(String type, String wanted) {
    return switch (type) {
      case "c8" -> "f4";
      case "c16" -> "f8";
      case "b1" -> wanted.equals("i1") ? "i1" : "u1";
      default -> type;
    };
  }
}
