package org.cljptx.internal.backend.ptx;

import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.link.target.PtxVersion;

/** Declares the version and the target that were asked for, which LLVM may be too old to know. */
public final class PtxHeader {
  private PtxHeader() {}

  public static String declare(String ptx, PtxVersion version, Architecture architecture) {
    return ptx.replaceFirst(
        "(?m)^\\.version \\S+\n\\.target \\w+",
        ".version " + version + "\n.target " + architecture);
  }
}
