package org.cljptx.test.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A kernel that runs the same statements on several sets of inputs, which favour the extreme values
 * of each type. Some differ among work-items. All share the rest, which a GPU holds in registers of
 * another kind.
 */
final class Rounds {
  static final int STATEMENTS = 24;
  static final long ALL_BITS = -1;

  private static final int INPUTS = 8;
  private static final int ROUNDS = 16;
  private static final int STORES = 6;

  /** Bytes for one stored result. */
  private static final int SLOT = 32;

  private final Dice dice;
  private final Kernel kernel;
  private final Code code;
  private final long inputBits;

  /** Bits outside {@code inputBits} are zero in each number of the inputs. */
  Rounds(Dice dice, Kernel kernel, long inputBits) {
    this.dice = dice;
    this.kernel = kernel;
    this.code = kernel.code();
    this.inputBits = inputBits;
  }

  void define(Supplier<Numeric> inputTypes, Consumer<List<Place>> statements) {
    int sharedInputs = dice.pick(List.of(0, INPUTS / 2, INPUTS - 1, INPUTS));
    List<Place> inputs = new ArrayList<>();
    for (int i = 0; i < INPUTS; i++) {
      Numeric type = inputTypes.get();
      inputs.add(i < sharedInputs ? sharedInput(type) : ownInput(type));
    }
    kernel.parameter(
        "global uchar *restrict results",
        new Program.Buffer(new byte[ROUNDS * Program.WORK_ITEMS * STORES * SLOT]));
    kernel.parameter("int rounds", new Program.Value(ROUNDS));
    kernel.define(
        () -> {
          code.line("_Pragma(\"unroll 1\")");
          code.block(
              "for (int turn = 0; turn < rounds; turn++)",
              () -> {
                code.line("NEXT_ROUND; const int own = turn * " + Program.WORK_ITEMS + " + gid;");
                statements.accept(inputs);
              });
        });
  }

  /** Stores a statement's value, or adds it to the checksum. */
  void observe(int statement, String value, Numeric type) {
    if (statement % (STATEMENTS / STORES) == 0) {
      int slot = statement / (STATEMENTS / STORES);
      code.line(
          "*(global %s *)(results + (own * %d + %d) * %d) = %s;"
              .formatted(type, STORES, slot, SLOT, value));
    } else {
      code.checksum(value, type);
    }
  }

  private Place ownInput(Numeric type) {
    String name = dice.localName("in");
    kernel.parameter(
        "global const " + type + " *" + dice.pick("", "restrict ") + name,
        new Program.Buffer(data(type, ROUNDS * Program.WORK_ITEMS)));
    return Place.readOnly(name + "[own]", type);
  }

  private Place sharedInput(Numeric type) {
    if (dice.oneIn(2)) {
      String name = dice.localName("arg");
      kernel.parameter(type + " " + name, new Program.Value(data(type, 1)));
      return Place.readOnly(name, type);
    }
    String name = dice.globalName("table");
    String values =
        Stream.generate(() -> type.cast(literals(type)))
            .limit(ROUNDS)
            .collect(Collectors.joining(", "));
    code.line("constant " + type + " " + name + "[] = {" + values + "};");
    return Place.readOnly(name + "[turn]", type);
  }

  private String literals(Numeric type) {
    return Stream.generate(() -> type.scalar().literal(extreme(type.scalar())))
        .limit(type.lanes())
        .collect(Collectors.joining(", "));
  }

  private byte[] data(Numeric type, int count) {
    byte[] bytes = new byte[type.size() * count];
    int size = type.scalar().size();
    for (int at = 0; at < bytes.length; at += size) {
      long value = extreme(type.scalar());
      for (int i = 0; i < size; i++) {
        bytes[at + i] = (byte) (value >> (Byte.SIZE * i));
      }
    }
    return bytes;
  }

  private long extreme(Scalar scalar) {
    long signBit = 1L << (scalar.bits() - 1);
    List<Long> extremes = List.of(signBit, signBit, signBit - 1, -1L, 0L);
    return inputBits & (dice.oneIn(2) ? dice.bits() : dice.pick(extremes));
  }
}
