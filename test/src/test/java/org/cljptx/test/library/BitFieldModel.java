package org.cljptx.test.library;

import java.util.List;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.types.ScalarType;

/**
 * {@code cl_khr_extended_bit_ops}, bit by bit. Any two operands are made a field within the type.
 */
final class BitFieldModel implements Model {
  static final String NAMES = "bit_reverse|bitfield_.*";

  @Override
  public String definitions() {
    return """
        #define PLACES(x) (uint)(8 * sizeof(x) / vec_step(x) + 1)
        #define FIELD(x, a, b) a % PLACES(x), b % (PLACES(x) - a % PLACES(x))
        #define bitfield_insert(x, y, a, b) bitfield_insert(x, y, FIELD(x, a, b))
        #define bitfield_extract_signed(x, a, b) bitfield_extract_signed(x, FIELD(x, a, b))
        #define bitfield_extract_unsigned(x, a, b) bitfield_extract_unsigned(x, FIELD(x, a, b))
        """;
  }

  @Override
  public List<Lane> result(Builtin builtin, List<List<Lane>> arguments) {
    return Model.lanewise(BitFieldModel::apply).result(builtin, arguments);
  }

  private static Lane apply(Builtin builtin, List<Lane> operands) {
    ScalarType type = builtin.type().result().laneType();
    long result = 0;
    for (int place = 0; place < type.bits(); place++) {
      result |= bit(builtin.name(), operands, place) << place;
    }
    return new Lane(type, result);
  }

  private static long bit(String name, List<Lane> operands, int place) {
    Lane x = operands.get(0);
    int width = x.type().bits();
    if (name.equals("bit_reverse")) {
      return bitOf(x, width - 1 - place);
    }
    long offset = operands.get(operands.size() - 2).bits() % (width + 1);
    long count = operands.get(operands.size() - 1).bits() % (width + 1 - offset);
    if (name.equals("bitfield_insert")) {
      boolean isInside = place >= offset && place < offset + count;
      return isInside ? bitOf(operands.get(1), place - offset) : bitOf(x, place);
    }
    if (place < count) {
      return bitOf(x, offset + place);
    }
    return name.endsWith("_signed") && count > 0 ? bitOf(x, offset + count - 1) : 0;
  }

  private static long bitOf(Lane x, long place) {
    return x.bits() >>> place & 1;
  }
}
