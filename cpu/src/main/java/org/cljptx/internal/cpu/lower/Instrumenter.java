package org.cljptx.internal.cpu.lower;

import org.cljptx.internal.llvm.Instruction;

/**
 * What a check adds to one program. The events come in the order in which they are declared.
 *
 * <p>Code that a check adds from {@link #begin} on is not checked itself, and no check sees it as
 * an event: its pointers are real ones.
 */
public interface Instrumenter {
  /** LLVM IR that joins the {@link SupportCode}. */
  default String supportCode() {
    return "";
  }

  /** Whether that code defines {@code __clj_access_or_divert}, for plain loads and stores. */
  default boolean divertsOverruns() {
    return false;
  }

  /** Scalars are in registers, and variables have virtual addresses. Must erase no instruction. */
  default void begin(Lowering lowering) {}

  /** Sees each instruction of the program before it is lowered, with the builder in front of it. */
  default void instruction(Instruction instruction, Lowering lowering) {}

  /** Sees each access once its bounds are checked, with the builder in front of its instruction. */
  default void access(Access access, Lowering lowering) {}

  /** All instructions are lowered. */
  default void end(Lowering lowering) {}
}
