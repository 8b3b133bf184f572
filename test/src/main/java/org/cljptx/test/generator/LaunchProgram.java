package org.cljptx.test.generator;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Inexact arithmetic that depends on arguments, sizes and ids in the ways that a variant folds. Any
 * arguments and any range of {@link Program#WORK_ITEMS} are valid. Its results are only as fixed as
 * OpenCL makes them, so it serves to compare a variant with its own general code.
 */
final class LaunchProgram {
  /** The elements of each buffer for one work-item. */
  private static final int SLICE = 16;

  private static final List<String> FORMS =
      List.of(
          "-%s",
          "fabs(%s)",
          "%s + %s",
          "%s - %s",
          "%s * %s",
          "%s * %s",
          "%s / %s",
          "%s * %s + %s",
          "%s * %s - %s * %s",
          "mad(%s, %s, %s)",
          "fmin(%s, %s)",
          "fmax(%s, %s)",
          "copysign(%s, %s)",
          "%s < %s ? %s : %s",
          "%1$s < 0 ? -%1$s : %1$s",
          "floor(%s)",
          "sqrt(%s)",
          "rsqrt(%s)");
  private static final List<String> FLOAT_FORMS =
      List.of(
          "exp(%s)",
          "log(%s)",
          "native_sin(%s)",
          "native_recip(%s)",
          "native_divide(%s, %s)",
          "native_exp2(%s)",
          "tanh(%s)",
          "clamp(%s, 0.0f, 1.0f)",
          "dot((float3)(%1$s, %2$s, %3$s), (float3)(%2$s, %4$s, 3))",
          "((float2)(%s, %s) * v + (float2)(%s, 1).yx).y");
  private static final List<String> INTEGER_FORMS =
      List.of(
          "%s + %s",
          "%s * %s", "%s ^ %s", "%s >> %s", "min(%s, %s)", "%s < %s", "%s %% (%s & 15 | 1)");
  private static final List<String> QUERIES =
      List.of(
          "local_id",
          "group_id",
          "local_size",
          "num_groups",
          "global_size",
          "global_offset",
          "global_id");
  private static final double[] SPECIALS = {
    0, -0.0, 1, -1, 1, 2, 3, 0.1, -7.5, 1e-40, 1e-310, 3e38, Double.NaN, Double.NEGATIVE_INFINITY
  };

  private final Dice dice;
  private final Kernel kernel;
  private final Code code;
  private final List<String> floats = new ArrayList<>(List.of("f", "g", "s.f", "v.x"));
  private final List<String> doubles = new ArrayList<>(List.of("d", "s.d"));
  private final List<String> integers = new ArrayList<>(List.of("n", "m", "s.i", "(uint)gid"));
  private final boolean hasBarriers;
  private final boolean hasDivergence;

  /** Whether it has few branches, so that the work-items of a thread can run in step. */
  private final boolean isStraight;

  LaunchProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.kernel = kernel;
    this.code = kernel.code();
    this.isStraight = dice.oneIn(3);
    this.hasBarriers = !isStraight && dice.oneIn(4);
    this.hasDivergence = !isStraight && !dice.oneIn(3);
  }

  void write() {
    String struct = dice.globalName("Settings");
    code.line("typedef struct { double d; float f; uint i; } " + struct + ";");
    Program.Buffer first = buffer();
    kernel.parameter("global float *a", first);
    kernel.parameter("global float *b", dice.oneIn(2) ? first : buffer());
    kernel.parameter("global const float *in", dice.oneIn(4) ? first : buffer());
    value("float f", Float.BYTES, bytes -> bytes.putFloat(anyFloat()));
    value("float g", Float.BYTES, bytes -> bytes.putFloat(anyFloat()));
    value("float2 v", 2 * Float.BYTES, bytes -> bytes.putFloat(anyFloat()).putFloat(anyFloat()));
    value("double d", Double.BYTES, bytes -> bytes.putDouble(anyDouble()));
    value("uint n", Integer.BYTES, bytes -> bytes.putInt(dice.below(Program.WORK_ITEMS + 9)));
    value("uint m", Integer.BYTES, bytes -> bytes.putInt((int) dice.bits()));
    value(
        struct + " s",
        16,
        bytes -> bytes.putDouble(anyDouble()).putFloat(anyFloat()).putInt(dice.below(4)));
    kernel.defineForAnyRange(this::body);
  }

  private void value(String declaration, int size, Consumer<ByteBuffer> writer) {
    ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    writer.accept(bytes);
    kernel.parameter(declaration, new Program.Value(bytes.array()));
  }

  private Program.Buffer buffer() {
    ByteBuffer bytes =
        ByteBuffer.allocate(Program.WORK_ITEMS * SLICE * Float.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    while (bytes.hasRemaining()) {
      bytes.putFloat(dice.oneIn(12) ? anyFloat() : ordinary());
    }
    return new Program.Buffer(bytes.array());
  }

  private float ordinary() {
    return dice.between(-30_000, 90_000) / 9_973f;
  }

  private float anyFloat() {
    return dice.oneIn(8) ? Float.intBitsToFloat((int) dice.bits()) : (float) anyDouble();
  }

  private double anyDouble() {
    return dice.oneIn(2) ? ordinary() / 3.0 : SPECIALS[dice.below(SPECIALS.length)];
  }

  private void body() {
    code.line("const int own = gid * " + SLICE + ";");
    if (hasBarriers) {
      code.line("local float tile[" + Program.WORK_ITEMS + "];");
    } else if (hasDivergence && dice.oneIn(2)) {
      code.line("if (gid >= n) return;");
    }
    for (int i = dice.between(4, 8); i > 0; i--) {
      statement();
    }
  }

  private void statement() {
    String name = dice.localName("x");
    switch (isStraight ? dice.pick(List.of(0, 1, 7, 8)) : dice.below(hasBarriers ? 10 : 9)) {
      case 0, 1 -> code.line("float " + name + " = " + real(false, 3) + ";");
      case 2, 3, 4 -> loop(name);
      case 5 -> {
        code.line("float " + name + " = " + real(false, 1) + " * " + real(false, 1) + ";");
        code.line(
            "if ("
                + condition()
                + ") "
                + name
                + " "
                + dice.pick("+=", "=")
                + " "
                + real(false, 2)
                + ";");
      }
      case 6 -> {
        code.line("double " + name + " = " + real(true, 3) + ";");
        code.line("MIX1(as_ulong(" + withoutNan(name) + "));");
        doubles.add(name);
        return;
      }
      case 7 -> {
        code.line("float %s_[4] = {%s, %s, 1, 0};".formatted(name, real(false, 2), real(false, 1)));
        code.line("float %1$s = %1$s_[(%2$s) & 3] + %3$s;".formatted(name, integer(1), element()));
      }
      case 8 ->
          code.line(
              "float %s = as_float(as_uint(%s) %s (%s << 31));"
                  .formatted(name, real(false, 1), dice.pick("^", "|", "& ~"), integer(1)));
      default -> {
        code.line("SYNC; tile[lid] = " + real(false, 2) + "; SYNC;");
        code.line("float " + name + " = tile[(lid + n) % get_local_size(0)];");
      }
    }
    code.line(dice.oneIn(2) ? "MIX1(as_uint(" + name + "));" : target() + " = " + name + ";");
    floats.add(name);
  }

  private void loop(String name) {
    code.line("float " + name + " = " + dice.pick("0", "1", "f", element()) + ";");
    String trips = hasDivergence && dice.oneIn(3) ? "gid" : dice.pick("n", "m", "s.i");
    code.block(
        "for (int i = 0; i < (%s & %d); i++)".formatted(trips, SLICE - 1),
        () -> {
          integers.add("(uint)i");
          floats.addAll(List.of("in[own + i]", "in[own + i]", name));
          String form =
              dice.pick("%s += %s;", "%s *= %s;", "%1$s = (%1$s + %2$s) * g;", "%s = %s;");
          code.line(form.formatted(name, real(false, 2)));
          if (dice.oneIn(3)) {
            code.line(dice.pick("a[own + i]", "b[own + i]", "a[own]") + " += " + name + ";");
          }
          integers.remove("(uint)i");
          floats.removeAll(List.of("in[own + i]", name));
        });
  }

  private String target() {
    return dice.pick("a", "b") + "[own + " + dice.pick("0", "1", "2", "3", "(n & 7)") + "]";
  }

  private String element() {
    return dice.oneIn(2) ? target() : "in[own + " + dice.below(4) + "]";
  }

  private String condition() {
    return hasDivergence && dice.oneIn(2)
        ? real(false, 1) + " > " + real(false, 0)
        : dice.pick("n & 1", "m > 9", "s.i", "f == 1", "g < 0", "get_local_size(0) > 4");
  }

  /** The GPU passes a double NaN's bits on, and ptxas chooses from which operand. */
  private static String withoutNan(String value) {
    return "(isnan(%1$s) ? 5 : %1$s)".formatted(value);
  }

  private String real(boolean isDouble, int depth) {
    String type = isDouble ? "(double)" : "(float)";
    if (depth == 0) {
      return type
          + switch (dice.below(8)) {
            case 0 -> integer(dice.below(2));
            case 1 -> dice.pick("2", "0.3f", "-1", "0");
            case 2, 3 -> element();
            case 4 -> withoutNan(dice.pick(doubles));
            default -> dice.pick(floats);
          };
    }
    Object[] terms = Stream.generate(() -> real(isDouble, dice.below(depth))).limit(4).toArray();
    String form = dice.pick(!isDouble && !isStraight && dice.oneIn(3) ? FLOAT_FORMS : FORMS);
    if (isDouble && form.startsWith("copysign")) {
      terms[1] = withoutNan(terms[1].toString());
    }
    return "(" + form.formatted(terms) + ")";
  }

  private String integer(int depth) {
    if (depth == 0) {
      return switch (dice.below(8)) {
        case 0 -> "(uint)get_" + dice.pick(QUERIES) + "(" + dice.pick("0", "0", "1", "2") + ")";
        case 1 -> "convert_uint_sat(" + dice.pick(floats) + ")";
        default -> dice.pick(integers);
      };
    }
    return "(uint)("
        + dice.pick(INTEGER_FORMS).formatted(integer(depth - 1), integer(depth - 1))
        + ")";
  }
}
