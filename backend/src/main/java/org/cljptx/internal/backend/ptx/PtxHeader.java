package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.link.target.PtxVersion;

/** Declares the version and the target that were asked for, which LLVM may be too old to know. */
public final class PtxHeader {
  private PtxHeader() {}

  public static void declare(PtxModule ptx, PtxVersion version, Architecture architecture) {
    ptx.replace(ptx.directives(".version").get(0), ".version " + version);
    Directive target = ptx.directives(".target").get(0);
    List<String> features = new ArrayList<>(target.arguments());
    features.set(0, architecture.toString());
    ptx.replace(target, ".target " + String.join(", ", features));
  }
}
