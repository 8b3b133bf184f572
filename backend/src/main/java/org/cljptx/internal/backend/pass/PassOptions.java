package org.cljptx.internal.backend.pass;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * The switches for finding a fault in a pass. Equal options print alike.
 *
 * @param disabled the names of passes to leave out
 * @param printedAfter the names of passes or rows after which to keep the IR or PTX
 * @param verifiesEach whether to verify the module after each pass
 */
public record PassOptions(Set<String> disabled, Set<String> printedAfter, boolean verifiesEach) {
  public PassOptions {
    disabled = Collections.unmodifiableSet(new TreeSet<>(disabled));
    printedAfter = Collections.unmodifiableSet(new TreeSet<>(printedAfter));
  }
}
