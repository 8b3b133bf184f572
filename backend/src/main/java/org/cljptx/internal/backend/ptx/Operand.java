package org.cljptx.internal.backend.ptx;

import java.util.List;

/** An operand of an instruction, or a part of one. It prints as it was written. */
public sealed interface Operand permits Register, Operand.Constant, Operand.Symbol, Operand.Group {
  /** What stands between its brackets or operators. */
  default List<Operand> parts() {
    return List.of();
  }

  /** The elements if this is a vector, and otherwise none. */
  default List<Operand> elements() {
    return this instanceof Group group && group.kind() == Group.Kind.VECTOR ? parts() : List.of();
  }

  /** Whether this is a register of the given type, such as {@code b32}, and not a temporary. */
  default boolean isRegister(String type) {
    return this instanceof Register register
        && !register.isTemporary()
        && register.type().equals(type);
  }

  /** Whether this is a constant with the given spelling. */
  default boolean is(String constant) {
    return this instanceof Constant && toString().equals(constant);
  }

  /** A number, with its sign. */
  record Constant(String text) implements Operand {
    @Override
    public String toString() {
      return text;
    }
  }

  /** The name of a variable, a parameter, a function, a label or a special register. */
  record Symbol(String name) implements Operand {
    @Override
    public String toString() {
      return name;
    }
  }

  /** An operand that is made of others. */
  record Group(Kind kind, List<Operand> parts, String text) implements Operand {
    /** What holds the parts together. */
    public enum Kind {
      /** <code>{%r1, %r2}</code> */
      VECTOR,
      /** {@code [%rd1+4]} */
      ADDRESS,
      /** {@code (param0, param1)} */
      PARENTHESES,
      /** {@code %rd1+4}, {@code !%p1}, {@code %r1|%p1} or {@code %r1.b0} */
      EXPRESSION
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
