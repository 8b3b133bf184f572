package org.cljptx.internal.opencl.build;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.program.ElementType;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.KernelParameter.Qualifier;
import org.cljptx.program.PtxProgram;
import org.cljptx.program.ScalarType;

/** What a host may ask about kernels that the driver cannot tell from their PTX. */
public final class ExecutableAnswers {
  private static final Pattern GLOBAL_VARIABLE =
      Pattern.compile(
          "^(?:\\.visible )?\\.global \\.align \\d+ \\.[busf](\\d+) [\\w$]+(?:\\[(\\d+)])?",
          Pattern.MULTILINE);

  private ExecutableAnswers() {}

  static Message of(PtxProgram program) {
    return of(program.kernels(), globalVariableBytes(program.ptx()));
  }

  static Message of(List<KernelDescription> kernels, long variableBytes) {
    String names = kernels.stream().map(KernelDescription::name).collect(joining(";"));
    Message answers =
        new Message()
            .add("program/" + Cl.PROGRAM_NUM_KERNELS, Values.ulong(kernels.size()))
            .add("program/" + Cl.PROGRAM_KERNEL_NAMES, Values.text(names))
            .add(
                "build/" + Cl.PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE,
                Values.ulong(variableBytes));
    for (KernelDescription kernel : kernels) {
      answers.add("kernel/" + kernel.entry(), aboutKernel(kernel));
      if (!kernel.entry().equals(kernel.name())) {
        answers.add("entry/" + kernel.name(), kernel.entry());
      }
    }
    return answers;
  }

  public static long globalVariableBytes(String ptx) {
    long bytes = 0;
    for (Matcher variable = GLOBAL_VARIABLE.matcher(ptx); variable.find(); ) {
      long elements = variable.group(2) == null ? 1 : Long.parseLong(variable.group(2));
      bytes += elements * Integer.parseInt(variable.group(1)) / Byte.SIZE;
    }
    return bytes;
  }

  private static Message aboutKernel(KernelDescription kernel) {
    var answers = new Message();
    answers.add(Integer.toString(Cl.KERNEL_FUNCTION_NAME), Values.text(kernel.name()));
    answers.add(Integer.toString(Cl.KERNEL_ATTRIBUTES), Values.text(attributes(kernel)));
    for (int index = 0; index < kernel.parameters().size(); index++) {
      KernelParameter parameter = kernel.parameters().get(index);
      String prefix = "argument/" + index + "/";
      answers
          .add(prefix + Cl.KERNEL_ARG_NAME, Values.text(parameter.name()))
          .add(prefix + Cl.KERNEL_ARG_TYPE_NAME, Values.text(parameter.typeName()))
          .add(prefix + Cl.KERNEL_ARG_ADDRESS_QUALIFIER, Values.uint(addressSpace(parameter)))
          .add(prefix + Cl.KERNEL_ARG_ACCESS_QUALIFIER, Values.uint(access(parameter)))
          .add(prefix + Cl.KERNEL_ARG_TYPE_QUALIFIER, Values.ulong(qualifiers(parameter)));
      if (parameter.kind() == KernelParameter.Kind.GLOBAL_POINTER) {
        String scalar = soleScalar(parameter.element()).map(Enum::name).orElse("");
        answers.add("element/" + index, scalar.toLowerCase(Locale.ROOT));
      }
    }
    return answers;
  }

  /** The type of all the numbers in an element, if they have one. */
  private static Optional<ScalarType> soleScalar(ElementType element) {
    if (element.struct().isEmpty()) {
      return element.scalar();
    }
    List<Optional<ScalarType>> scalars =
        element.struct().get().members().stream()
            .map(member -> soleScalar(member.type()))
            .distinct()
            .toList();
    return scalars.size() == 1 ? scalars.get(0) : Optional.empty();
  }

  private static String attributes(KernelDescription kernel) {
    List<String> attributes = new ArrayList<>(kernel.hints());
    if (!kernel.requiredWorkGroupSize().isEmpty()) {
      attributes.add(
          kernel.requiredWorkGroupSize().stream()
              .map(String::valueOf)
              .collect(joining(",", "reqd_work_group_size(", ")")));
    }
    return String.join(" ", attributes);
  }

  private static int addressSpace(KernelParameter parameter) {
    return switch (parameter.kind()) {
      case GLOBAL_POINTER, IMAGE -> Cl.KERNEL_ARG_ADDRESS_GLOBAL;
      case CONSTANT_POINTER -> Cl.KERNEL_ARG_ADDRESS_CONSTANT;
      case LOCAL_POINTER -> Cl.KERNEL_ARG_ADDRESS_LOCAL;
      case VALUE, SAMPLER -> Cl.KERNEL_ARG_ADDRESS_PRIVATE;
    };
  }

  private static int access(KernelParameter parameter) {
    Set<Qualifier> qualifiers = parameter.qualifiers();
    if (parameter.kind() != KernelParameter.Kind.IMAGE) {
      return Cl.KERNEL_ARG_ACCESS_NONE;
    }
    if (qualifiers.contains(Qualifier.READ_WRITE)) {
      return Cl.KERNEL_ARG_ACCESS_READ_WRITE;
    }
    return qualifiers.contains(Qualifier.WRITE_ONLY)
        ? Cl.KERNEL_ARG_ACCESS_WRITE_ONLY
        : Cl.KERNEL_ARG_ACCESS_READ_ONLY;
  }

  private static int qualifiers(KernelParameter parameter) {
    Set<Qualifier> qualifiers = parameter.qualifiers();
    boolean constant =
        qualifiers.contains(Qualifier.CONST)
            || parameter.kind() == KernelParameter.Kind.CONSTANT_POINTER;
    return (constant ? Cl.KERNEL_ARG_TYPE_CONST : 0)
        | (qualifiers.contains(Qualifier.RESTRICT) ? Cl.KERNEL_ARG_TYPE_RESTRICT : 0)
        | (qualifiers.contains(Qualifier.VOLATILE) ? Cl.KERNEL_ARG_TYPE_VOLATILE : 0);
  }
}
