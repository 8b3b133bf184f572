package org.cljptx.internal.backend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.internal.link.abi.Images;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;

/**
 * Declares what {@link ImageNames} made instructions name: it gives images and samplers among the
 * parameters their opaque types, and defines the constant samplers in use.
 */
public final class ImageDeclarations implements PtxPass {
  private static final String SAMPLER_PREFIX = "__clj_sampler_";

  // The fields of a sampler's CLK_ bits.
  private static final int NORMALIZED = 0x01;
  private static final int ADDRESSING = 0x0e;
  private static final int CLAMP_TO_EDGE = 0x02;
  private static final int CLAMP = 0x04;
  private static final int MIRRORED_REPEAT = 0x08;
  private static final int LINEAR = 0x20;
  private static final int ALL_FIELDS = NORMALIZED | ADDRESSING | LINEAR;

  @Override
  public void run(PtxModule ptx, PassContext context) {
    Map<String, String> types = opaqueTypes(context.kernels());
    if (types.isEmpty()) {
      return;
    }
    Set<String> named = new HashSet<>();
    for (PtxFunction function : ptx.functions()) {
      function.retypeParameters(types);
      for (PtxInstruction instruction : function.instructions()) {
        if (instruction.opcode().equals("tex")) {
          instruction.symbols().forEach(symbol -> named.add(symbol.name()));
        }
      }
    }
    for (int bits = ALL_FIELDS; bits >= 0; bits--) {
      if (named.contains(SAMPLER_PREFIX + bits)) {
        ptx.declareFirst(defineSampler(bits));
      }
    }
  }

  static String parameterName(String entry, int index) {
    return entry + "_param_" + index;
  }

  static String samplerName(int bits) {
    return SAMPLER_PREFIX + (bits & ALL_FIELDS);
  }

  private static Map<String, String> opaqueTypes(List<KernelDescription> kernels) {
    Map<String, String> types = new HashMap<>();
    for (KernelDescription kernel : kernels) {
      for (int i = 0; i < kernel.parameters().size(); i++) {
        KernelParameter parameter = kernel.parameters().get(i);
        if (Images.isHandle(parameter)) {
          types.put(parameterName(kernel.entry(), i), opaqueType(parameter));
        }
      }
    }
    return types;
  }

  private static String opaqueType(KernelParameter parameter) {
    if (parameter.kind() == KernelParameter.Kind.SAMPLER) {
      return ".samplerref";
    }
    return parameter.isWritableImage() ? ".surfref" : ".texref";
  }

  private static String defineSampler(int bits) {
    String addressing =
        switch (bits & ADDRESSING) {
          case CLAMP_TO_EDGE -> "clamp_to_edge";
          case CLAMP -> "clamp_to_border";
          case MIRRORED_REPEAT -> "mirror";
          // Also without a mode, where programs may have come to rely on NVIDIA's choice.
          default -> "wrap";
        };
    List<String> fields = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      fields.add("addr_mode_" + axis + " = " + addressing);
    }
    fields.add("filter_mode = " + ((bits & LINEAR) != 0 ? "linear" : "nearest"));
    if ((bits & NORMALIZED) == 0) {
      fields.add("force_unnormalized_coords = 1");
    }
    return ".global .samplerref " + samplerName(bits) + " = { " + String.join(", ", fields) + " };";
  }
}
