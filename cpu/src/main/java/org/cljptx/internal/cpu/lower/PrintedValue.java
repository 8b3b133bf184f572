package org.cljptx.internal.cpu.lower;

/** Where one argument of a printf call lies in the block that the call hands to the host. */
public record PrintedValue(int offset, boolean floating, int elementBytes, int elements) {}
