package org.cljptx.internal.backend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cljptx.internal.link.abi.HandleOrigin;
import org.cljptx.internal.link.abi.Images;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;

/**
 * Lowers images and samplers for NVIDIA's OpenCL, where an instruction names the parameter or the
 * constant sampler that it uses.
 *
 * <p>The names go into the text of the library's inline PTX. LLVM's own intrinsics would let the
 * optimiser merge two accesses into one with a variable handle, on which the back end aborts, and
 * its annotations cannot spell all samplers.
 */
public final class ImageNames {
  private static final String SAMPLER_PREFIX = "__clj_sampler_";
  private static final Pattern SAMPLER = Pattern.compile(", " + SAMPLER_PREFIX + "(\\d\\d?), ");
  private static final Pattern PARAMETER =
      Pattern.compile("(?m)^\t\\.param [^\n]* ([\\w$]+_param_\\d+)(?=,?$)");
  private static final String HEADER_END = ".address_size 64\n";

  private static final String IF_CHOSEN =
      "{ .reg .pred %%other; setp.ne.s64 %%other, $%s, %s; @%%other bra $$L_next;\n\t%s $$L_next: }\n\t";

  // The fields of a sampler's CLK_ bits.
  private static final int NORMALIZED = 0x01;
  private static final int ADDRESSING = 0x0e;
  private static final int CLAMP_TO_EDGE = 0x02;
  private static final int CLAMP = 0x04;
  private static final int MIRRORED_REPEAT = 0x08;
  private static final int LINEAR = 0x20;

  private ImageNames() {}

  /** The kernels must have their final names. */
  public static void lower(IrModule module, Passes passes) {
    IrBuilder builder = module.context().newBuilder();
    for (Images.Use use : Images.resolve(module, passes)) {
      use.call().users().forEach(access -> rewrite((Call) access, use));
      builder.positionBefore(use.call());
      boolean isChosen = use.origins().size() > 1;
      use.call().replaceWith(isChosen ? use.tag(builder) : module.context().constants().i64(0));
    }
  }

  /**
   * Writes the handle's name into inline PTX, whose operand is then unused. If the program chooses,
   * the operand is a tag, and picks one of several copies of the text.
   */
  private static void rewrite(Call access, Images.Use use) {
    var assembly = (InlineAsm) access.callee();
    String[] constraints = assembly.constraints().split(",", -1);
    List<Value> arguments = access.arguments();
    int number = constraints.length - arguments.size() + arguments.indexOf(use.call());
    var operand = Pattern.compile("(?<!\\$)\\$(" + number + "\\b|\\{" + number + "})");
    var text = new StringBuilder();
    for (HandleOrigin origin : use.origins()) {
      String name = name(origin, access.function()).replace("$", "$$");
      String copy = operand.matcher(assembly.text()).replaceAll(Matcher.quoteReplacement(name));
      if (use.origins().size() == 1) {
        constraints[number] = "n";
        text.append(copy);
      } else {
        text.append(IF_CHOSEN.formatted(number, origin.tag(), copy));
      }
    }
    Constants constants = access.context().constants();
    access.setCallee(
        constants.inlineAsm(
            access.functionType(),
            text.toString(),
            String.join(",", constraints),
            assembly.hasSideEffects()));
  }

  private static String name(HandleOrigin origin, IrFunction kernel) {
    return origin.isParameter()
        ? parameterName(kernel.name(), origin.number())
        : SAMPLER_PREFIX + (origin.number() & (NORMALIZED | ADDRESSING | LINEAR));
  }

  /** Gives the parameters their opaque types, and defines the constant samplers in use. */
  public static String declare(String ptx, List<KernelDescription> kernels) {
    Map<String, String> types = new HashMap<>();
    for (KernelDescription kernel : kernels) {
      for (int i = 0; i < kernel.parameters().size(); i++) {
        KernelParameter parameter = kernel.parameters().get(i);
        if (Images.isHandle(parameter)) {
          types.put(parameterName(kernel.entry(), i), opaqueType(parameter));
        }
      }
    }
    if (types.isEmpty()) {
      return ptx;
    }
    String samplers =
        SAMPLER
            .matcher(ptx)
            .results()
            .map(use -> Integer.valueOf(use.group(1)))
            .distinct()
            .sorted()
            .map(ImageNames::defineSampler)
            .collect(Collectors.joining());
    return PARAMETER
        .matcher(ptx.replace(HEADER_END, HEADER_END + samplers))
        .replaceAll(
            line -> {
              String type = types.get(line.group(1));
              return type == null ? "$0" : "\t.param " + type + " $1";
            });
  }

  private static String parameterName(String entry, int index) {
    return entry + "_param_" + index;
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
    return ".global .samplerref "
        + SAMPLER_PREFIX
        + bits
        + " = { "
        + String.join(", ", fields)
        + " };\n";
  }
}
