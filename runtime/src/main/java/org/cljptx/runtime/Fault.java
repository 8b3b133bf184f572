package org.cljptx.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A mistake that the CPU device found in a running kernel, or in another command.
 *
 * @param kind what sort of mistake it is
 * @param message one line, without the location
 * @param kernel the name of the kernel that was launched; empty for any other command
 * @param places where it happened, and then what else it involves; empty if it concerns the launch
 * @param hint a likely cause or cure
 */
public record Fault(
    Kind kind, String message, String kernel, List<Place> places, Optional<String> hint) {
  /** Keeps a copy of the places. */
  public Fault {
    places = List.copyOf(places);
  }

  /** Whether a fault fails its launch. */
  public enum Severity {
    /** The launch fails. */
    ERROR,
    /** The program may mean it, and the launch succeeds. */
    WARNING
  }

  /** The sorts of fault. Later releases may add more. */
  public enum Kind {
    /** An access that is out of bounds, misaligned, forbidden or through a stray pointer. */
    INVALID_ACCESS(Severity.ERROR),
    /** A barrier or a collective that not all work-items reach. */
    DIVERGENCE(Severity.ERROR),
    /** A trap, unreachable code, a bad printf, or something that only a GPU can do. */
    INVALID_OPERATION(Severity.ERROR),
    /** Two accesses, one of them a write, that nothing orders. */
    DATA_RACE(Severity.ERROR),
    /** A use of a value that nothing has set. */
    UNINITIALIZED_VALUE(Severity.ERROR),
    /** The launch was interrupted, or passed its time limit. */
    STOPPED(Severity.ERROR),
    /** An index that leaves its row or member array, or a position that leaves its image. */
    INDEX_OUT_OF_RANGE(Severity.WARNING),
    /** An integer division by zero. */
    DIVISION_BY_ZERO(Severity.WARNING),
    /** More {@code __local} memory than a GPU has. */
    TOO_MUCH_LOCAL_MEMORY(Severity.WARNING),
    /** The host reads a buffer of which nothing has written any part. */
    UNWRITTEN_BUFFER(Severity.WARNING),
    /** A struct that is copied to global memory with some members set, and others not. */
    UNINITIALIZED_MEMBER(Severity.WARNING);

    private final Severity severity;

    Kind(Severity severity) {
      this.severity = severity;
    }

    /** The name in JSON, such as {@code data-race}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * A point in a launch.
   *
   * @param role what happened here; empty for the first place, which the message describes
   * @param calls the line itself, then the calls that led to it; empty without line tables
   * @param workItem who was here
   */
  public record Place(String role, List<Frame> calls, Optional<WorkItem> workItem) {
    /** Keeps a copy of the calls. */
    public Place {
      calls = List.copyOf(calls);
    }
  }

  /**
   * A position in the source.
   *
   * @param function the function that holds it
   * @param file as the compiler named it
   * @param line counted from 1
   * @param column counted from 1; 0 if unknown
   */
  public record Frame(String function, String file, int line, int column) {
    /** Returns {@code file:line}. */
    @Override
    public String toString() {
      return file + ":" + line;
    }
  }

  /**
   * A work-item. Each id has a number for each dimension of the launch.
   *
   * @param globalId with the launch's offset
   * @param groupId that of its work-group
   * @param localId within that group
   */
  public record WorkItem(List<Long> globalId, List<Long> groupId, List<Long> localId) {
    /** Keeps copies of the ids. */
    public WorkItem {
      globalId = List.copyOf(globalId);
      groupId = List.copyOf(groupId);
      localId = List.copyOf(localId);
    }

    @Override
    public String toString() {
      return "work-item %s (group %s, local id %s)"
          .formatted(format(globalId), format(groupId), format(localId));
    }

    private static String format(List<Long> id) {
      String numbers = id.stream().map(String::valueOf).collect(joining(", "));
      return id.size() == 1 ? numbers : "(" + numbers + ")";
    }
  }

  /** Whether the fault fails its launch. */
  public Severity severity() {
    return kind.severity;
  }

  /** The report as {@code clj-ptx run} prints it, on several lines. */
  @Override
  public String toString() {
    Place first = places.isEmpty() ? new Place("", List.of(), Optional.empty()) : places.get(0);
    List<String> lines = new ArrayList<>(List.of(located(first, message)));
    addCalls(first, "", lines);
    if (!kernel.isEmpty()) {
      lines.add("in kernel '" + kernel + "'" + first.workItem.map(item -> ", " + item).orElse(""));
    }
    for (Place other : places.stream().skip(1).toList()) {
      lines.add(located(other, other.role + other.workItem.map(item -> " " + item).orElse("")));
      addCalls(other, "  ", lines);
    }
    hint.ifPresent(text -> lines.add("hint: " + text));
    return String.join("\n  ", lines);
  }

  private static String located(Place place, String text) {
    return place.calls.isEmpty() ? text : place.calls.get(0) + ": " + text;
  }

  private static void addCalls(Place place, String indent, List<String> lines) {
    for (int i = 1; i < place.calls.size(); i++) {
      String function = place.calls.get(i - 1).function;
      lines.add(indent + "in '" + function + "', called from " + place.calls.get(i));
    }
  }
}
