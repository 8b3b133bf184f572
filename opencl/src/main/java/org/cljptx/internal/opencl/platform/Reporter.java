package org.cljptx.internal.opencl.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.host.HostGoneException;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.internal.runtime.queue.Failure;
import org.cljptx.runtime.Fault;

/**
 * Tells the user of faults and wrong calls, each once. The session prints them, as a host may have
 * redirected its own standard error, and counts them for the exit status.
 */
public final class Reporter {
  /** A host that tries many wrong calls on purpose should not drown its own output. */
  private static final int MOST_EXPLANATIONS = 50;

  private static final int LONGEST_QUOTE = 120;

  private static final Pattern NUMBER = Pattern.compile("-?\\b\\d+\\b");

  private final UnaryOperator<Message> session;

  /** The texts of each program that is loaded. The newest program comes first. */
  private final Deque<Listing> sources = new ConcurrentLinkedDeque<>();

  private final Set<String> faults = ConcurrentHashMap.newKeySet();
  private final Set<String> explanations = ConcurrentHashMap.newKeySet();

  public Reporter(UnaryOperator<Message> session) {
    this.session = session;
  }

  /** Keeps the texts to quote from, until it is closed. A binary may have outlived its files. */
  Resource learn(List<Unit> units) {
    Listing listing = Listing.of(units);
    sources.addFirst(listing);
    return () -> sources.remove(listing);
  }

  /**
   * Faults at the same places that differ only in their numbers are one mistake. So are those on
   * equal lines of several programs, as hosts generate a program for each type and size.
   */
  void fault(Fault fault) {
    List<Fault.Frame> places =
        fault.places().stream().flatMap(place -> place.calls().stream().limit(1)).toList();
    String what = fault.kernel() + NUMBER.matcher(fault.message()).replaceAll("");
    if (faults.add(what + places)) {
      Set<String> quotes = new LinkedHashSet<>();
      var identity = new StringBuilder(what);
      for (Fault.Frame place : places) {
        Optional<String> quote = quote(place);
        quote.ifPresent(quotes::add);
        identity.append(quote.orElseGet(place::toString));
      }
      String severity = fault.severity().name().toLowerCase(Locale.ROOT);
      send(severity, identity.toString(), fault + String.join("", quotes));
    }
  }

  private Optional<String> quote(Fault.Frame place) {
    return Stream.concat(sources.stream(), Stream.of(place.file()).flatMap(Reporter::read))
        .map(listing -> listing.linesAt(place.file(), place.line()))
        .filter(lines -> !lines.isEmpty())
        .findFirst()
        .filter(lines -> lines.size() == 1)
        .map(
            lines -> "\n  %5s | %s".formatted(place.line(), excerpt(lines.get(0), place.column())));
  }

  /** A source that a macro has made into a string is one long line. */
  private static String excerpt(String line, int column) {
    if (line.strip().length() <= LONGEST_QUOTE) {
      return line.strip();
    }
    int start =
        Math.max(Math.min(column - 1 - LONGEST_QUOTE / 2, line.length() - LONGEST_QUOTE), 0);
    int end = start + LONGEST_QUOTE;
    return (start > 0 ? "... " : "")
        + line.substring(start, end).strip()
        + (end < line.length() ? " ..." : "");
  }

  private static Stream<Listing> read(String file) {
    try {
      Path path = Path.of(file);
      return Files.isRegularFile(path)
          ? Stream.of(Listing.of(file, new String(Files.readAllBytes(path), UTF_8)))
          : Stream.empty();
    } catch (IOException | InvalidPathException unreadable) {
      return Stream.empty();
    }
  }

  /** Explains a call's error, which is the host's to deal with. */
  public void explain(String function, ClException error) {
    String text = function + " gives CL_" + error.status() + ": " + error.explanation();
    if (!error.explanation().isEmpty()
        && explanations.size() < MOST_EXPLANATIONS
        && explanations.add(text)) {
      send("note", text, text);
    }
  }

  /** A host that asks for no event would not learn that a command has failed. */
  void failure(Failure failure) {
    if (!(failure.cause() instanceof HostGoneException)) {
      failure("a command has failed: " + failure.report().getMessage());
    }
  }

  /** Reports a failure of the platform itself. */
  public void failure(String text) {
    send("error", text, text);
  }

  private void send(String severity, String identity, String text) {
    try {
      var unused =
          session.apply(
              new Message()
                  .add("request", "report")
                  .add("severity", severity)
                  .add("identity", identity)
                  .add("text", text));
    } catch (ClException sessionEnded) {
      // This process is about to end too.
    }
  }
}
