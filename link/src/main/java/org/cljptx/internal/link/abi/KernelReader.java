package org.cljptx.internal.link.abi;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cljptx.internal.link.analysis.MemoryUsage;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.ElementType;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.KernelParameter.Kind;
import org.cljptx.program.KernelParameter.Qualifier;
import org.cljptx.program.ScalarType;

/**
 * Describes a kernel from its signature and its {@code kernel_arg_*} metadata. IR that lacks the
 * metadata is described by its types alone.
 */
public final class KernelReader {
  private static final String SCALAR = "(u?char|u?short|u?int|u?long|bfloat16|half|float|double)";

  /** A scalar or vector as we spell it ({@code float3}), or as clang does. */
  private static final Pattern ARITHMETIC =
      Pattern.compile(
          "(?:atomic_)?"
              + SCALAR
              + "(?:([0-9]{1,2})|"
              + " __attribute__\\(\\(ext_vector_type\\(([0-9]{1,2})\\)\\)\\))?\\*?");

  private static final Pattern IMAGE = Pattern.compile("image[123]d\\w*_t");

  private final IrFunction kernel;
  private final DataLayout layout;
  private final Map<String, List<Metadata>> columns = new HashMap<>();

  private KernelReader(IrFunction kernel) {
    this.kernel = kernel;
    this.layout = kernel.module().dataLayout();
  }

  public static List<KernelDescription> describe(IrModule module, UnaryOperator<String> entryName) {
    var usage = new MemoryUsage(module);
    List<KernelDescription> kernels = new ArrayList<>();
    for (IrFunction kernel : Kernels.of(module)) {
      kernels.add(
          new KernelDescription(
              kernel.name(),
              entryName.apply(kernel.name()),
              parameters(kernel),
              Kernels.requiredWorkGroupSize(kernel),
              usage.bytes(kernel, AddressSpace.LOCAL),
              usage.bytes(kernel, AddressSpace.CONSTANT),
              hints(kernel)));
    }
    return List.copyOf(kernels);
  }

  private static List<String> hints(IrFunction kernel) {
    List<String> hints = new ArrayList<>();
    List<Metadata> vector = operands(kernel, "vec_type_hint");
    Value sample = vector.size() == 2 ? vector.get(0).asConstant() : null;
    if (sample != null) {
      String type = spell(sample.type());
      boolean unsigned =
          type.matches("(char|short|int|long)\\d*") && vector.get(1).asInteger().orElse(1) == 0;
      hints.add("vec_type_hint(" + (unsigned ? "u" : "") + type + ")");
    }
    List<Metadata> sizes = operands(kernel, "work_group_size_hint");
    if (!sizes.isEmpty()) {
      hints.add(
          sizes.stream()
              .map(size -> Long.toString(size.asInteger().orElse(1)))
              .collect(Collectors.joining(",", "work_group_size_hint(", ")")));
    }
    return hints;
  }

  private static List<Metadata> operands(IrFunction kernel, String kind) {
    Metadata node = kernel.metadata(kind);
    return node == null ? List.of() : node.operands();
  }

  static List<KernelParameter> parameters(IrFunction kernel) {
    var reader = new KernelReader(kernel);
    return IntStream.range(0, kernel.parameterCount()).mapToObj(reader::parameter).toList();
  }

  /** The type that the host passes for a parameter. */
  public static IrType passedType(IrFunction kernel, int index) {
    IrType byValue = kernel.parameterAttributes(index).type("byval");
    return byValue != null ? byValue : kernel.parameter(index).type();
  }

  public static int passedAlignment(IrFunction kernel, int index) {
    Attributes attributes = kernel.parameterAttributes(index);
    int natural = kernel.module().dataLayout().alignmentOf(passedType(kernel, index));
    return attributes.has("byval") ? Math.max(natural, (int) attributes.number("align")) : natural;
  }

  private KernelParameter parameter(int index) {
    IrType type = passedType(kernel, index);
    String baseType = text("base_type", index).orElseGet(() -> spell(type));
    Kind kind = kind(type, baseType);
    long size = layout.sizeOf(type);
    long elementSize =
        kind == Kind.VALUE
            ? size
            : cell("pointee_size", index).map(n -> n.asInteger().orElse(0)).orElse(0L);
    String irName = kernel.parameter(index).name();
    return new KernelParameter(
        text("name", index).orElse(irName.isEmpty() ? "arg" + index : irName),
        text("type", index).orElse(baseType),
        kind,
        qualifiers(index),
        size,
        passedAlignment(kernel, index),
        element(baseType, elementSize, index));
  }

  private static Kind kind(IrType type, String baseType) {
    if (IMAGE.matcher(baseType).matches()) {
      return Kind.IMAGE;
    }
    if (baseType.equals("sampler_t")) {
      return Kind.SAMPLER;
    }
    if (!type.isPointer()) {
      return Kind.VALUE;
    }
    return switch (type.addressSpace()) {
      case AddressSpace.LOCAL -> Kind.LOCAL_POINTER;
      case AddressSpace.CONSTANT -> Kind.CONSTANT_POINTER;
      default -> Kind.GLOBAL_POINTER;
    };
  }

  private Set<Qualifier> qualifiers(int index) {
    String words =
        text("type_qual", index).orElse("") + " " + text("access_qual", index).orElse("");
    Set<Qualifier> qualifiers = EnumSet.allOf(Qualifier.class);
    qualifiers.removeIf(qualifier -> !words.contains(qualifier.name().toLowerCase(Locale.ROOT)));
    return qualifiers;
  }

  private ElementType element(String baseType, long knownSize, int index) {
    Matcher arithmetic = ARITHMETIC.matcher(baseType);
    String members = text("members", index).orElse("");
    // A program may call a struct of its own bfloat16. Compilers that list no members lack the
    // type.
    boolean isStruct =
        !members.isEmpty() || (baseType.startsWith("bfloat16") && cell("members", index).isEmpty());
    if (!arithmetic.matches() || isStruct) {
      return StructReader.read(members, knownSize);
    }
    ScalarType scalar = scalar(arithmetic.group(1));
    String lanes =
        requireNonNullElse(arithmetic.group(2), requireNonNullElse(arithmetic.group(3), "1"));
    return ElementType.of(scalar, Integer.parseInt(lanes));
  }

  private static ScalarType scalar(String name) {
    return ScalarType.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static String spell(IrType type) {
    return switch (type.kind()) {
      case VECTOR -> spell(type.element()) + type.vectorLength();
      case POINTER -> "void*";
      case STRUCT, ARRAY -> "struct";
      case INTEGER ->
          switch (type.integerWidth()) {
            case 1, 8 -> "char";
            case 16 -> "short";
            case 32 -> "int";
            case 64 -> "long";
            default -> type.toString();
          };
      default -> type.equals(type.context().types().bfloat()) ? "bfloat16" : type.toString();
    };
  }

  private Optional<String> text(String column, int index) {
    return cell(column, index).map(Metadata::asString).filter(text -> !text.isEmpty());
  }

  private Optional<Metadata> cell(String column, int index) {
    List<Metadata> cells =
        columns.computeIfAbsent(column, name -> operands(kernel, "kernel_arg_" + name));
    return index < cells.size() ? Optional.of(cells.get(index)) : Optional.empty();
  }
}
