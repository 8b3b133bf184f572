package org.cljptx.internal.backend.ptx;

import java.util.List;

/** A declared register. There is one object for each, so equal names in two blocks differ. */
public final class Register implements Operand {
  private final String name;
  private final Variable declaration;
  private final boolean isTemporary;

  Register(String name, Variable declaration, boolean isTemporary) {
    this.name = name;
    this.declaration = declaration;
    this.isTemporary = isTemporary;
  }

  public Variable declaration() {
    return declaration;
  }

  /** Without its dot, as in {@code b16}, {@code f32} or {@code pred}. */
  public String type() {
    List<String> qualifiers = declaration.qualifiers();
    return qualifiers.get(qualifiers.size() - 1).substring(1);
  }

  /** Whether inline PTX or an inner block declares it, and so not LLVM for one of its values. */
  public boolean isTemporary() {
    return isTemporary;
  }

  @Override
  public String toString() {
    return name;
  }
}
