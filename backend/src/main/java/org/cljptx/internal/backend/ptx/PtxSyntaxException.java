package org.cljptx.internal.backend.ptx;

/** PTX that the parser does not know. It is an internal error, as a rule might have missed it. */
final class PtxSyntaxException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  PtxSyntaxException(String expected, String line) {
    super("unknown PTX syntax: expected " + expected + " in '" + line + "'");
  }
}
