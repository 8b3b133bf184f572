package org.cljptx.test.host;

import java.util.List;

/**
 * A kernel with all that its launch needs.
 *
 * @param arguments a {@code ByteBuffer} with the contents of each buffer, which several parameters
 *     may share; for the rest, what {@link Executable#launch} takes
 */
public record Specimen(
    String name, String source, String kernel, NdRange range, List<Object> arguments) {
  public Specimen withSource(String otherName, String otherSource) {
    return new Specimen(otherName, otherSource, kernel, range, arguments);
  }
}
