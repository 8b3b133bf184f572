package org.cljptx.internal.frontend.typed;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** A function, a kernel, or one overload of a built-in function. */
public final class FunctionSymbol implements Symbol {
  /** What keywords and attributes say of a function. */
  public enum Trait {
    KERNEL,
    OVERLOADABLE,
    /** The {@code inline} keyword, which is a hint. */
    INLINE,
    ALWAYS_INLINE,
    NOINLINE,
    NORETURN,
    /** Rarely called. */
    COLD,
    /** Touches no memory. */
    CONST,
    /** Writes no memory. */
    PURE
  }

  /** A work-group size in three dimensions. */
  public record GroupSize(int x, int y, int z) {}

  /** The attributes that only kernels have. */
  public record KernelHints(
      @Nullable GroupSize requiredSize, @Nullable GroupSize sizeHint, @Nullable Type vectorHint) {
    public static final KernelHints NONE = new KernelHints(null, null, null);

    public boolean isEmpty() {
      return requiredSize == null && sizeHint == null && vectorHint == null;
    }

    /** These hints, with those of an earlier declaration where they say nothing. */
    public KernelHints or(KernelHints earlier) {
      return new KernelHints(
          requiredSize != null ? requiredSize : earlier.requiredSize,
          sizeHint != null ? sizeHint : earlier.sizeHint,
          vectorHint != null ? vectorHint : earlier.vectorHint);
    }
  }

  /**
   * A function's code.
   *
   * @param parameters with their qualifiers and typedef names as written
   * @param hasLabels whether a jump could bypass a declaration
   */
  public record Definition(List<VariableSymbol> parameters, Stmt.Block body, boolean hasLabels) {}

  private final String name;
  private final FunctionType type;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private String linkName;
  private Linkage linkage;
  private Span span;
  private KernelHints kernelHints = KernelHints.NONE;
  private @Nullable Definition definition;

  public FunctionSymbol(
      String name, String linkName, FunctionType type, Linkage linkage, Span span) {
    this.name = name;
    this.linkName = linkName;
    this.type = type;
    this.linkage = linkage;
    this.span = span;
  }

  @Override
  public String name() {
    return name;
  }

  /**
   * The name in LLVM IR: plain, mangled, or an asm label such as that of an intrinsic. Undefined
   * functions may share one, with each other and with a defined one.
   */
  public String linkName() {
    return linkName;
  }

  public void setLinkName(String label) {
    linkName = label;
  }

  public FunctionType type() {
    return type;
  }

  public Linkage linkage() {
    return linkage;
  }

  public void setLinkage(Linkage newLinkage) {
    linkage = newLinkage;
  }

  @Override
  public Span span() {
    return span;
  }

  /** Whether no source text declares this function. */
  public boolean isBuiltin() {
    return span.caret() == Span.NONE.caret();
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public void add(Trait trait) {
    traits.add(trait);
  }

  public KernelHints kernelHints() {
    return kernelHints;
  }

  public void setKernelHints(KernelHints hints) {
    kernelHints = hints;
  }

  /** The code, if this file has it. */
  public @Nullable Definition definition() {
    return definition;
  }

  public void define(Definition code, Span where) {
    definition = code;
    span = where;
  }
}
