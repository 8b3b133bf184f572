package org.cljptx.internal.cpu.lower;

/**
 * A variable that lives in memory.
 *
 * @param id its object id in virtual addresses
 * @param name its name in the source; empty if it has none
 */
public record Variable(int id, String name, Space space, long size) {
  /** Whether the JIT holds its storage. The others get theirs at each launch. */
  public boolean isStatic() {
    return space == Space.GLOBAL || space == Space.CONSTANT;
  }

  /** The JIT's symbol for the storage of a static variable. */
  public String symbol() {
    return "cpu.variable." + id;
  }
}
