package org.cljptx.internal.driver;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.explain.Explainer;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.program.KernelParameter;

/** Puts ptxas's figures for a kernel into words. */
public final class ResourceRemarks {
  private ResourceRemarks() {}

  public static List<Remark> of(Explainer.Explained kernel, Ptxas.Usage usage, Settings settings) {
    List<Remark> remarks = new ArrayList<>();
    remarks.add(
        remark(
            "uses "
                + usage.registers()
                + " registers, "
                + usage.stackBytes()
                + " bytes of private memory and "
                + usage.sharedBytes()
                + " bytes of local memory on "
                + settings.gpu()));
    if (usage.spilledBytes() > 0) {
      remarks.add(
          remark(
              "spills "
                  + usage.spilledBytes()
                  + " bytes of registers to memory; keep fewer values alive at"
                  + " once, unroll less, or allow more registers"));
    }
    Occupancy.of(settings.architecture().sm(), usage, kernel.group().workItems())
        .ifPresent(occupancy -> remarks.add(remark(describe(occupancy, kernel))));
    return remarks;
  }

  private static String describe(Occupancy occupancy, Explainer.Explained kernel) {
    String groups = "work-groups of " + kernel.group();
    if (occupancy.groups() == 0) {
      return "cannot run in " + groups + ", for lack of " + occupancy.limit();
    }
    boolean hasLocalArguments =
        kernel.kernel().parameters().stream()
            .anyMatch(parameter -> parameter.kind() == KernelParameter.Kind.LOCAL_POINTER);
    return "reaches an occupancy of "
        + occupancy.percent()
        + "% ("
        + occupancy.warps()
        + " of "
        + occupancy.mostWarps()
        + " warps) in "
        + groups
        + (occupancy.warps() < occupancy.mostWarps() ? ", limited by " + occupancy.limit() : "")
        + (hasLocalArguments ? "; its __local arguments may lower that" : "");
  }

  private static Remark remark(String message) {
    return new Remark(Remark.Topic.RESOURCES, null, "the kernel " + message);
  }
}
