package org.cljptx.internal.service;

/** Those who do the tasks that are not in the cache. */
interface Workers {
  /** Starts workers ahead of their first tasks. */
  default void prepare(int count) {}

  Product run(Task task);

  /** Does a task that nobody waits for. */
  default Product runAside(Task task) {
    return run(task);
  }

  /** Ends all workers, unless somebody waits for one. Later tasks get new ones. */
  default void dismiss() {}

  default void close() {}
}
