package org.cljptx.internal.frontend.typed;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.QualType;
import org.jspecify.annotations.Nullable;

/** A variable or a parameter. */
public final class VariableSymbol implements Symbol {
  private final String name;
  private final @Nullable Linkage linkage;
  private final String linkName;
  private QualType type;
  private Span span;
  private int requestedAlignment;
  private boolean isDefined;
  private int uses;
  private int usesThatOnlySet;
  private boolean isArrayParameter;
  private boolean isUsedInItsInitializer;
  private @Nullable StaticData data;

  private VariableSymbol(
      String name, String linkName, QualType type, @Nullable Linkage linkage, Span span) {
    this.name = name;
    this.linkName = linkName;
    this.type = type;
    this.linkage = linkage;
    this.span = span;
  }

  /** A private variable or a parameter; the name is empty for a temporary. */
  public static VariableSymbol automatic(String name, QualType type, Span span) {
    return new VariableSymbol(name, name, type, null, span);
  }

  /** A variable in the global, constant or local address space. */
  public static VariableSymbol ofStaticStorage(
      String name, String linkName, QualType type, Linkage linkage, Span span) {
    return new VariableSymbol(name, linkName, type, linkage, span);
  }

  @Override
  public String name() {
    return name;
  }

  /** The name for the LLVM global. Internal variables may share one, and LLVM then numbers them. */
  public String linkName() {
    return linkName;
  }

  /** The type, with the address space that the variable lives in. */
  public QualType type() {
    return type;
  }

  /** Gives an array of unknown length the length that a later declaration or initialiser fixes. */
  public void completeType(QualType completed) {
    type = completed;
  }

  @Override
  public Span span() {
    return span;
  }

  public boolean isAutomatic() {
    return linkage == null;
  }

  /** The linkage of a variable that is not automatic. */
  public Linkage linkage() {
    return requireNonNull(linkage);
  }

  public int alignment() {
    return Math.max(type.alignment(), requestedAlignment);
  }

  public void requestAlignment(int alignment) {
    requestedAlignment = Math.max(requestedAlignment, alignment);
  }

  /** Whether this file provides the storage of a variable that is not automatic. */
  public boolean isDefined() {
    return isDefined;
  }

  public void define(Span definition) {
    span = definition;
    isDefined = true;
  }

  /**
   * The constant initial value; an automatic variable has one only if it is {@code const}. A
   * defined variable with none starts as zero, or with any value in the local address space.
   */
  public @Nullable StaticData data() {
    return data;
  }

  public void setData(StaticData initial) {
    data = initial;
  }

  public boolean isUsed() {
    return uses > 0;
  }

  public void markUsed() {
    uses++;
  }

  /** Whether every use is an assignment or update whose result is dropped. */
  public boolean isOnlySet() {
    return isUsed() && uses == usesThatOnlySet;
  }

  /** Notes that one of the uses marked so far only sets the variable. */
  public void markSet() {
    usesThatOnlySet++;
  }

  /** Whether the declaration is of the kind {@code int sum = sum + 1}. */
  public boolean isUsedInItsInitializer() {
    return isUsedInItsInitializer;
  }

  public void markUsedInItsInitializer() {
    isUsedInItsInitializer = true;
  }

  /** Whether this is a pointer parameter that was written as an array. */
  public boolean isArrayParameter() {
    return isArrayParameter;
  }

  public void markArrayParameter() {
    isArrayParameter = true;
  }
}
