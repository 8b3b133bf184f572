package org.cljptx.program;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * A declared parameter of a kernel.
 *
 * @param name the name in the source, or {@code arg0}, {@code arg1}, … where IR has none
 * @param typeName the type as declared, without qualifiers, such as {@code float4*}
 * @param kind how the argument is passed
 * @param qualifiers the qualifiers; {@code const} and {@code volatile} describe the pointee
 * @param size the bytes of the argument: 8 for pointers; for images and samplers, as the ABI has it
 * @param alignment the alignment of the argument
 * @param element the value itself, or what a pointer points to
 */
public record KernelParameter(
    String name,
    String typeName,
    Kind kind,
    Set<Qualifier> qualifiers,
    long size,
    int alignment,
    ElementType element) {
  /** How an argument is passed. */
  public enum Kind {
    /** A scalar, vector, struct or union, by value. */
    VALUE,
    /** A buffer, through a {@code __global} pointer. */
    GLOBAL_POINTER,
    /** A buffer, through a {@code __constant} pointer. */
    CONSTANT_POINTER,
    /** Memory of a size that the host chooses, through a {@code __local} pointer. */
    LOCAL_POINTER,
    /** An image of the type that {@link #typeName} names. */
    IMAGE,
    /** A sampler. */
    SAMPLER
  }

  /** The type and access qualifiers of OpenCL C. */
  public enum Qualifier {
    /** {@code const}. */
    CONST,
    /** {@code restrict}. */
    RESTRICT,
    /** {@code volatile}. */
    VOLATILE,
    /** {@code __read_only}. */
    READ_ONLY,
    /** {@code __write_only}. */
    WRITE_ONLY,
    /** {@code __read_write}. */
    READ_WRITE
  }

  /** Copies the set, which then iterates in the order of {@link Qualifier}. */
  public KernelParameter {
    Set<Qualifier> ordered = EnumSet.noneOf(Qualifier.class);
    ordered.addAll(qualifiers);
    qualifiers = Collections.unmodifiableSet(ordered);
  }

  /** Whether this is a {@code write_only} or {@code read_write} image: on a GPU, a surface. */
  public boolean isWritableImage() {
    return qualifiers.contains(Qualifier.WRITE_ONLY) || qualifiers.contains(Qualifier.READ_WRITE);
  }
}
