package org.cljptx.internal.driver;

import org.cljptx.internal.llvm.NativeCrash;

/** What the command line may know of {@link NativeCrash}. */
public final class Crashes {
  private Crashes() {}

  /** Ends the process if a fault is a crash, after which there is no ordinary way to exit. */
  public static void exitIfCrash(Throwable fault, int status) {
    if (fault instanceof NativeCrash crash) {
      crash.exit(status);
    }
  }
}
