package org.cljptx.internal.service;

/** Those who do the tasks that are not in the cache. */
interface Workers {
  /** Starts a worker ahead of the first task. */
  default void prepare() {}

  Product run(Task task);

  /** Does a task that nobody waits for. */
  default Product runAside(Task task) {
    return run(task);
  }

  /** Ends the workers, but none that somebody may be waiting for. Later tasks get new ones. */
  default void killUnawaited() {}

  default void close() {}
}
