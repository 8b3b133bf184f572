package org.cljptx.test.generator;

import java.util.List;

/**
 * A program of loops that go nowhere near their bounds: they leave early, or skip the accesses that
 * would be out of range. A check that an optimiser computes from such a bound may wrap around.
 */
final class BoundsProgram {
  /** The elements of a buffer for each work-item. */
  private static final int SLICE = 96;

  private static final int MOST_TRIPS = 40;

  private static final List<Long> FAR_BOUNDS =
      List.of(-1L, -2L, Long.MAX_VALUE, 1L << 62, (1L << 62) + 1, 1L << 61, (1L << 63) + 2);

  /** A loop's head, and an expression that counts its iterations from zero. */
  private record Head(String text, String count) {}

  private static final List<Head> ENDLESS_HEADS =
      List.of(
          new Head("ulong i = 0; i < far%s; i++", "i"),
          new Head("ulong i = 0; i != far%s; i++", "i"),
          new Head("ulong i = 0; i <= far - 1%s; i++", "i"),
          new Head("ulong i = 0; i < ULONG_MAX%s; i++", "i"),
          new Head("long i = 0; i < (long)(far >> 1)%s; i++", "i"),
          new Head("long i = 0; i > -(long)(far >> 1)%s; i--", "-i"),
          new Head("ulong i = far; i > 0%s; i--", "(far - i)"),
          new Head("ulong i = 0; i < far%s; i += 2", "i / 2"),
          new Head("uint i = 0; i < (uint)far - 3%s; i++", "i"),
          new Head("int i = 0; i < INT_MAX%s; i++", "i"),
          new Head("ulong i = 0, left = far; left%s; i++, left >>= 1", "i"));

  private final Dice dice;
  private final Kernel kernel;
  private final Code code;
  private final Numeric element;

  BoundsProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.kernel = kernel;
    this.code = kernel.code();
    this.element = new Numeric(dice.pick(Scalar.INTEGERS), 1).integer(false);
  }

  void write() {
    Program.Buffer first = buffer();
    kernel.parameter("global " + element + " *a", first);
    kernel.parameter("global " + element + " *b", dice.oneIn(4) ? buffer() : first);
    int trips = dice.between(2, MOST_TRIPS);
    kernel.parameter("int n", new Program.Value(trips));
    kernel.parameter("int slot", new Program.Value(dice.below(trips)));
    kernel.parameter("ulong far", new Program.Value(dice.pick(FAR_BOUNDS)));
    kernel.parameter("long leap", new Program.Value(dice.pick(FAR_BOUNDS) >>> 4 << 1));
    kernel.define(this::body);
  }

  private Program.Buffer buffer() {
    return new Program.Buffer(dice.bytes(Program.WORK_ITEMS * SLICE * element.size()));
  }

  private void body() {
    code.line("a += gid * %d; b += gid * %d; ulong sum = 0;".formatted(SLICE, SLICE));
    for (int i = dice.between(1, 2); i > 0; i--) {
      if (dice.oneIn(4)) {
        skippingLoop();
      } else {
        leavingLoop();
      }
    }
    code.line("MIX1(sum);");
  }

  /** Leaves after at most {@code n} iterations, at a test that the compiler cannot count. */
  private void leavingLoop() {
    Head head = dice.pick(ENDLESS_HEADS);
    String goesOn = "(ulong)%1$s * %1$s < n * n".formatted(head.count());
    int place = dice.below(3);
    code.block(
        "for (" + head.text().formatted(place == 0 ? " && " + goesOn : "") + ")",
        () -> {
          String subscript = dice.pick("%s", "%s", "2 * %s", "(n - (long)%s)");
          code.line(element + " v = a[" + subscript.formatted(head.count()) + "];");
          String exit = "if (!(%s) || (v & 31) == 7) break;".formatted(goesOn);
          if (place == 1) {
            code.line(exit);
          }
          accumulate(dice.pick("slot", "slot", head.count() + " + 1"));
          if (place == 2) {
            code.line(exit);
          }
        });
  }

  /** Runs to its bound, but only one iteration has an address within the buffer. */
  private void skippingLoop() {
    code.block(
        "for (ulong i = 0; i < n; i++)",
        () -> {
          code.line(element + " v = i;");
          code.line("if (i * i == slot * slot) v = a[(i - slot) * leap + slot];");
          accumulate("slot");
        });
  }

  private void accumulate(String subscript) {
    code.line("sum = 3 * sum + v; b[%1$s] = 3u * b[%1$s] + v;".formatted(subscript));
  }
}
