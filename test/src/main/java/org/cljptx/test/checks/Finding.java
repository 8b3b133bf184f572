package org.cljptx.test.checks;

/** The sorts of error that both tools tell apart. */
enum Finding {
  RACE,
  UNINITIALIZED,
  OTHER
}
