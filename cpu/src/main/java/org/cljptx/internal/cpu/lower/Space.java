package org.cljptx.internal.cpu.lower;

import java.util.Locale;

/** OpenCL's address spaces, with their numbers in the IR. */
public enum Space {
  PRIVATE(0),
  GLOBAL(1),
  LOCAL(3),
  CONSTANT(4);

  private final int number;

  Space(int number) {
    this.number = number;
  }

  /** The space of a variable; one in LLVM's default space is global. */
  static Space ofVariable(int number) {
    return number == LOCAL.number ? LOCAL : number == CONSTANT.number ? CONSTANT : GLOBAL;
  }

  public int number() {
    return number;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
