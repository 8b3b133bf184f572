package org.cljptx.internal.backend.lower;

/**
 * The oldest architecture and PTX version that have some feature.
 *
 * @param sm as in {@code Architecture.sm()}
 * @param ptx as in {@code PtxVersion.code()}
 */
record Requirement(int sm, int ptx) {
  static final Requirement NONE = new Requirement(0, 0);
}
