package org.cljptx.internal.cpu.lower;

import org.cljptx.internal.cpu.Incident;

/** Java code that instrumented code calls, on the thread of the work-item. */
@FunctionalInterface
public interface Handler {
  void handle(Incident incident);
}
