package org.cljptx.test.generator;

import java.util.List;
import org.cljptx.runtime.LocalMemory;

/**
 * A program whose work-items exchange values through local and global memory between barriers,
 * under branches on their ids, their groups and their data. Any range of {@link Program#WORK_ITEMS}
 * is valid.
 */
final class TileProgram {
  /** The elements of each buffer for one work-item. */
  private static final int SLICE = 4;

  private static final List<String> TILES = List.of("first", "second", "third", "(fourth + 3)");

  private final Dice dice;
  private final Kernel kernel;
  private final Code code;

  TileProgram(Dice dice, Kernel kernel) {
    this.dice = dice;
    this.kernel = kernel;
    this.code = kernel.code();
  }

  void write() {
    Program.Buffer first = buffer();
    kernel.parameter("global uint *a", first);
    kernel.parameter("global uint *b", dice.oneIn(2) ? first : buffer());
    kernel.parameter("global const uint *in", buffer());
    for (String tile : TILES.subList(0, 2)) {
      var memory = new LocalMemory((Program.WORK_ITEMS + dice.below(3)) * Integer.BYTES);
      kernel.parameter("local uint *" + tile, new Program.Value(memory));
    }
    kernel.parameter("int n", new Program.Value(Program.WORK_ITEMS - dice.below(20)));
    kernel.parameter("int m", new Program.Value(dice.between(1, 3)));
    kernel.defineForAnyRange(this::body);
  }

  private Program.Buffer buffer() {
    return new Program.Buffer(dice.bytes(Program.WORK_ITEMS * SLICE * Integer.BYTES));
  }

  private void body() {
    code.line(
        "local uint third[%d], fourth[%d], total;"
            .formatted(Program.WORK_ITEMS, Program.WORK_ITEMS + 3));
    code.line("const int size = get_local_size(0) * get_local_size(1) * get_local_size(2);");
    code.line(
        "const int group = get_group_id(0)"
            + " + get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2));");
    code.line("const int own = (group * size + lid) * %d;".formatted(SLICE));
    code.line("const int next = (lid + m) % size;");
    code.line("uint x = gid;");
    code.line("first[lid] = 1; second[lid] = 2; third[lid] = 3; fourth[lid + 3] = 4; SYNC;");
    for (int i = dice.between(2, 5); i > 0; i--) {
      phase(2);
    }
    code.line("MIX1(x);");
  }

  /** Leaves no access to shared memory that a barrier has not ordered. */
  private void phase(int depth) {
    String tile = dice.pick(TILES);
    switch (dice.below(depth > 0 ? 13 : 11)) {
      case 0, 1 ->
          code.line(
              "%s%s[lid] = %s; SYNC; %sx = 3 * x + %s[next]; SYNC;"
                  .formatted(guard(), tile, value(), guard(), dice.pick(TILES)));
      case 2 ->
          code.line(
              "%s%s[own + %d] = %s; SYNC; x ^= %s[own + (next - lid) * %d + %d]; SYNC;"
                  .formatted(
                      guard(),
                      dice.pick("a", "b"),
                      dice.below(2),
                      value(),
                      dice.pick("a", "b"),
                      SLICE,
                      dice.below(2)));
      case 3 ->
          code.line(
              ("for (int s = 1; s < size; s *= 2) { if (lid %% (2 * s) == 0 && lid + s < size)"
                      + " %1$s[lid] += %1$s[lid + s]; SYNC; } x += %1$s[0]; SYNC;")
                  .formatted(tile));
      case 4 ->
          code.line(
              "if (lid == 0) total = %s; SYNC; %satomic_add(&total, x); SYNC; x ^= total; SYNC;"
                  .formatted(value(), guard()));
      case 5 ->
          code.line(
              "for (int i = 0; i < %s; i++) { x = 5 * x + %s[i %% size]; %sbreak; } SYNC;"
                  .formatted(
                      dice.pick("m", "(x & 3)", "group % 3", "lid % 3"),
                      tile,
                      dice.oneIn(2) ? "if (0) " : "if (" + condition() + ") "));
      case 6 ->
          code.line(
              "switch ((%s) & 3) { case 0: x += %s; break; case 1: %s[lid] = x; case 2: x *= 7; } SYNC;"
                  .formatted(value(), value(), tile));
      case 7 ->
          code.line(
              ("for (int s = %2$s; s > 0; s /= 2) { if (lid < s && lid + s < size) %1$s[lid] += %1$s[lid + s]; SYNC; }"
                      + " if (lid < %3$s) x += %1$s[0]; SYNC;")
                  .formatted(tile, dice.pick("64", "32", "16"), dice.pick("1", "32", "33", "96")));
      case 8, 9, 10 -> sweep(tile);
      case 11 -> code.block("for (int t = 0; t < m; t++)", () -> phase(depth - 1));
      default ->
          code.block(
              "if (" + dice.pick("m & 1", "n > 85", "get_group_id(1) & 1", "group & 1") + ")",
              () -> phase(depth - 1));
    }
  }

  /** Stages a buffer through a tile, and may change what the next iteration stages. */
  private void sweep(String tile) {
    String index = dice.pick("own + t", "own + (next - lid) * %d + t".formatted(SLICE));
    String element = "%s[%s]".formatted(dice.pick("in", "a", "b"), index);
    String test = dice.pick("lid + t < n", "t != m", "gid < n", "t < m && lid > t", "x & 1");
    String fill =
        dice.pick(
            "%1$s[lid] = %2$s;",
            "if (%3$s) %1$s[lid] = %2$s;",
            "%1$s[lid] = %3$s ? %2$s : 0;",
            "%1$s[lid] = %3$s ? %2$s : x;",
            "if (m > 1) %1$s[lid] = %2$s + in[own + 3 - t]; else if (%3$s) %1$s[lid] = in[t];",
            "if (t > 0) { x ^= t; if (%3$s) %1$s[lid] = %2$s; }",
            "uint v = %3$s ? %2$s : 0; for (int j = 0; j < m; j++) %1$s[lid] += v * j;",
            "uint v = %2$s, j = 0; _Pragma(\"nounroll\") do { %1$s[lid] += v; v = 0; } while (++j < m);");
    String store = dice.oneIn(4) ? " a[own + (t + 1) % " + SLICE + "] = x;" : "";
    String work =
        fill.formatted(tile, element, test) + " SYNC; x = 3 * x + " + tile + "[next];" + store;
    code.line(
        "for (%s) { %s } SYNC;"
            .formatted(
                dice.pick(
                    "int t = 0; t <= m; t++",
                    "int t = 0; t < 4; t += m",
                    "int t = m; t > n % 3; t--",
                    "uint t = group % 2; t < m; t++"),
                dice.oneIn(2) ? work + " SYNC;" : "SYNC; " + work));
  }

  private String guard() {
    return dice.oneIn(2) ? "" : "if (" + condition() + ") ";
  }

  private String condition() {
    String simple = dice.pick("gid < n", "lid < m", "x & 4", "group != m", "in[own] & 1", "m > 1");
    return dice.oneIn(4)
        ? "(%s) %s (%s)".formatted(simple, dice.pick("&&", "||"), condition())
        : simple;
  }

  private String value() {
    return "x + "
        + dice.pick(
            "lid",
            "group",
            "in[own + 1]",
            "in[m]",
            "a[own]",
            "b[own + 1]",
            dice.pick(TILES) + "[lid]");
  }
}
