package org.cljptx.internal.backend.pass;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the passes of one compilation have to show. It is kept even if one of them fails. */
public final class PassLog {
  private final Map<String, Duration> timings = new LinkedHashMap<>();
  private final StringBuilder dumps = new StringBuilder();

  /** The time of each row that ran, in order. */
  public Map<String, Duration> timings() {
    return timings;
  }

  /** The IR or PTX after each row that was asked for, under a comment that names the row. */
  public String dumps() {
    return dumps.toString();
  }

  void addTime(Row row, long nanoseconds) {
    timings.put(row.name(), Duration.ofNanos(nanoseconds));
  }

  void addDump(Row row, String commentMark, String code) {
    dumps.append("%s *** after %s ***\n".formatted(commentMark, row.name())).append(code);
  }
}
