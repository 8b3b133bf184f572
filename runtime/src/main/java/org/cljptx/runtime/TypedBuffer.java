package org.cljptx.runtime;

/**
 * A buffer whose elements have a {@link Layout}. It serves wherever a {@link Buffer} does.
 *
 * @param <A> the Java array that holds such elements, such as {@code float[]}
 */
public final class TypedBuffer<A> extends Buffer {
  final Layout<A> layout;

  TypedBuffer(Buffer memory, Layout<A> layout) {
    super(memory, layout.element);
    this.layout = layout;
  }

  /** The number of elements. */
  public long length() {
    return size() / layout.size();
  }
}
