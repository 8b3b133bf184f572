package org.cljptx.internal.backend.lower;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.program.KernelDescription;

/** Adds the section from which NVIDIA's OpenCL learns the required work-group sizes. */
public final class KernelAttributes implements PtxPass {
  @Override
  public void run(PtxModule ptx, PassContext context) {
    List<String> entries = new ArrayList<>();
    for (KernelDescription kernel : context.kernels()) {
      if (!kernel.requiredWorkGroupSize().isEmpty()) {
        entries.add(entry(entries.size(), kernel));
      }
    }
    if (!entries.isEmpty()) {
      ptx.append(".metadata_section {\n" + String.join("", entries) + "}\n");
    }
  }

  private static String entry(int number, KernelDescription kernel) {
    String sizes =
        kernel.requiredWorkGroupSize().stream().map(String::valueOf).collect(joining(","));
    return (".metadata " + number + " {\n\t\"cl_kernel_attributes\",\n")
        + ("\t\"" + kernel.entry() + "\",\n")
        + ("\t\"reqd_work_group_size(" + sizes + ")\"\n}\n");
  }
}
