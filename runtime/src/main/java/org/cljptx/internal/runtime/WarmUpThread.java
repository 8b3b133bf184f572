package org.cljptx.internal.runtime;

/** Does work that only makes later work quicker, and so must not keep the JVM alive. */
public final class WarmUpThread {
  private WarmUpThread() {}

  public static void start(Runnable work) {
    var thread = new Thread(work, "clj-ptx warm-up");
    thread.setDaemon(true);
    thread.start();
  }
}
