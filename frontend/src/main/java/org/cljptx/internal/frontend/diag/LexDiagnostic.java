package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Faults in characters, comments and literals. */
public enum LexDiagnostic implements DiagnosticKind {
  UNTERMINATED_COMMENT(error("unterminated /* comment")),
  UNTERMINATED_LITERAL(error("missing terminating {0} character")),
  STRAY_CHARACTER(error("stray '{0}' in the program")),
  CURLY_QUOTE(
      error("curly quote ({0}), perhaps from a word processor or a web page; write {1} instead")),
  LOOKALIKE(error("'{0}' ({1}) only looks like '{2}'; type it again")),
  NOT_TEXT(error("NUL character: this file is not text, or is UTF-16 without a byte-order mark")),
  INVALID_ENCODING(error("this character is not valid UTF-8; save the file as UTF-8")),

  INVALID_DIGIT(error("invalid digit '{0}' in {1} constant")),
  INVALID_SUFFIX(error("invalid suffix '{0}' on {1} constant")),
  FLOAT_WITHOUT_POINT(error("a floating constant needs a point or an exponent; write '{0}.0f'")),
  INTEGER_TOO_LARGE(error("integer constant is too large for any integer type")),
  EMPTY_EXPONENT(error("exponent has no digits")),
  HEXADECIMAL_FLOAT_WITHOUT_EXPONENT(
      error("a hexadecimal floating constant needs an exponent, such as 'p0'")),

  WIDE_LITERAL(error("wide characters and strings are not supported")),
  EMPTY_CHARACTER(error("empty character constant")),
  MULTI_CHARACTER(warning("multichar", "multi-character character constant")),
  UNKNOWN_ESCAPE(warning("unknown-escape-sequence", "unknown escape sequence '\\{0}'")),
  EMPTY_HEXADECIMAL_ESCAPE(error("'\\x' needs hexadecimal digits after it")),
  ESCAPE_OUT_OF_RANGE(error("escape sequence does not fit in a byte")),
  INVALID_UNIVERSAL_NAME(
      error("a universal character name needs {0} hexadecimal digits that name a character")),
  INVALID_ENCODING_IN_LITERAL(
      advisoryWarning(
          "invalid-source-encoding", "this literal is not valid UTF-8; save the file as UTF-8"));

  private final Template template;

  LexDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
