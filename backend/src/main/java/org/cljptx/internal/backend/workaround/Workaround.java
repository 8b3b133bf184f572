package org.cljptx.internal.backend.workaround;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says whose fault a pass avoids, and how to see that fault. {@code WorkaroundsTest} holds each to
 * the table of passes, to its reproducers and to docs/workarounds.md.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Workaround {
  /** The name by which {@code --disable-pass} switches it off. */
  String pass();

  Tool tool();

  /** What happens to the reproducers when it is off. */
  Symptom symptom();

  /** Each is a path within {@code test/}, and any options that it must be compiled with. */
  String[] reproducers();

  /** A tool, in the version in which a fault was seen. Another version gets another constant. */
  enum Tool {
    LLVM_20("LLVM 20.1.7"),
    PTXAS_13("ptxas 13.0");

    private final String nameAndVersion;

    Tool(String nameAndVersion) {
      this.nameAndVersion = nameAndVersion;
    }

    @Override
    public String toString() {
      return nameAndVersion;
    }
  }

  /** How a fault shows. */
  enum Symptom {
    /** The program may compute a wrong value. */
    WRONG_CODE,
    /** LLVM ends the compilation, and mostly the process. */
    ABORT,
    /** ptxas refuses the PTX. */
    REFUSAL,
    /** Compilation takes very long. */
    SLOWNESS,
    /** The PTX depends on what the process has compiled before. */
    INSTABILITY
  }
}
