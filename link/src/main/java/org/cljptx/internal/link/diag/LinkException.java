package org.cljptx.internal.link.diag;

import java.util.Comparator;
import java.util.List;

/** Ends a link that found faults in the program. */
public final class LinkException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<LinkError> errors;

  private LinkException(List<LinkError> errors) {
    super(errors.get(0).message());
    this.errors = errors;
  }

  public LinkException(LinkError error) {
    this(List.of(error));
  }

  /** A fault of an input as a whole. */
  public static LinkException inFile(String file, String message) {
    return new LinkException(new LinkError(message, 0, file));
  }

  /** The faults, at least one, in the order of the source. */
  public List<LinkError> errors() {
    return errors;
  }

  public static void throwIfAny(List<LinkError> errors) {
    if (!errors.isEmpty()) {
      throw new LinkException(
          errors.stream().distinct().sorted(Comparator.comparingInt(LinkError::location)).toList());
    }
  }
}
