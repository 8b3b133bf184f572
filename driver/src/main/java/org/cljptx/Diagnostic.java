package org.cljptx;

import java.util.List;

/** An error, a warning, a remark, or a note attached to one of those. */
public final class Diagnostic {
  /** How grave a diagnostic is. */
  public enum Severity {
    /** The compilation failed. */
    ERROR,
    /** The source is valid but suspect. */
    WARNING,
    /** More about another diagnostic. */
    NOTE,
    /** Something about a kernel's speed. There are none unless they were asked for. */
    REMARK
  }

  /**
   * A place in a source. Inside a macro, it is where the macro was used.
   *
   * @param file the source's name; empty if no file is to blame
   * @param line counted from 1; 0 if no line is to blame
   * @param column counted from 1, in characters; 0 if no line is to blame
   */
  public record Location(String file, int line, int column) {}

  /** The text for people, without and with a terminal's colour codes. */
  record Rendering(String plain, String coloured) {}

  private final Severity severity;
  private final Location location;
  private final String message;
  private final String flag;
  private final List<Diagnostic> notes;
  private final Rendering rendering;

  Diagnostic(
      Severity severity,
      Location location,
      String message,
      String flag,
      List<Diagnostic> notes,
      Rendering rendering) {
    this.severity = severity;
    this.location = location;
    this.message = message;
    this.flag = flag;
    this.notes = List.copyOf(notes);
    this.rendering = rendering;
  }

  /** Returns the severity, after flags such as {@code -Werror}. */
  public Severity severity() {
    return severity;
  }

  /** Returns where the problem is. */
  public Location location() {
    return location;
  }

  /** Returns what the problem is. The wording may change from release to release. */
  public String message() {
    return message;
  }

  /**
   * Returns a warning's name in {@code -W} flags, such as {@code unused-variable}; a remark's topic
   * in {@code --explain}, such as {@code coalescing}; or "".
   */
  public String flag() {
    return flag;
  }

  /** Returns the notes that belong to this diagnostic. */
  public List<Diagnostic> notes() {
    return notes;
  }

  /** Returns the lines that the command line prints: message, source line, caret and notes. */
  public String render(boolean colour) {
    return colour ? rendering.coloured() : rendering.plain();
  }

  /** Returns {@code render(false)}. */
  @Override
  public String toString() {
    return render(false);
  }
}
