package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.abi.KernelReader;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.Signatures;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Changes the signatures that the back end passes wrongly.
 *
 * <p>It moves a {@code <2 x i8>} as four bytes, so that becomes an {@code i16}. It crashes on lanes
 * of 128 bits, so those are halved. It aborts on a short vector that a packed struct leaves
 * unaligned, so such a value travels unpacked. It passes a {@code byval} struct field by field,
 * which loses the other members of a union and is huge for arrays, so a function instead takes a
 * pointer and makes its own copy.
 */
@Workaround(
    pass = "device-calls",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/abi/packed-results.cl")
public final class DeviceCalls implements ModulePass {
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      if (function.linkage().isLocal()) {
        copyStructsInCallee(function, context.builder());
      } else if (Kernels.isKernel(function)) {
        copyChangedStructs(function, context.builder());
      }
      changeValueTypes(function, context.builder());
    }
  }

  private static void copyStructsInCallee(IrFunction function, IrBuilder builder) {
    for (int i = 0; i < function.parameterCount(); i++) {
      if (!function.parameterAttributes(i).has("byval")) {
        continue;
      }
      copy(function, i, builder);
      function.attributes().remove("memory");
      forgetByValue(function.parameterAttributes(i));
      for (Call call : function.calls()) {
        forgetByValue(call.parameterAttributes(i));
        call.clearTailMark();
      }
    }
  }

  /**
   * The back end would copy these itself, a large one byte by byte. To compare an address it would
   * use {@code cvta.param}, even for a target that lacks it.
   */
  private static void copyChangedStructs(IrFunction kernel, IrBuilder builder) {
    for (int i = 0; i < kernel.parameterCount(); i++) {
      if (kernel.parameterAttributes(i).has("byval") && isStoredToOrCompared(kernel.parameter(i))) {
        copy(kernel, i, builder);
        List.of("writeonly", "initializes").forEach(kernel.parameterAttributes(i)::remove);
        kernel.attributes().remove("memory");
      }
    }
  }

  private static boolean isStoredToOrCompared(Value address) {
    return address.users().stream()
        .anyMatch(
            user ->
                user.opcode() == Opcode.STORE
                    || user.opcode() == Opcode.ICMP
                    || (user.opcode() == Opcode.GET_ELEMENT_PTR && isStoredToOrCompared(user)));
  }

  private static void copy(IrFunction function, int parameter, IrBuilder builder) {
    Attributes attributes = function.parameterAttributes(parameter);
    IrType struct = requireNonNull(attributes.type("byval"));
    int alignment = KernelReader.passedAlignment(function, parameter);
    int sourceAlignment = (int) Math.max(1, attributes.number("align"));
    builder.positionAtStart(function.entry());
    builder.setDebugLocation(null);
    Instruction copy = builder.alloca(struct, alignment);
    function.parameter(parameter).replaceAllUsesWith(copy);
    IrModule module = function.module();
    Value size = module.context().constants().i64(module.dataLayout().sizeOf(struct));
    builder.memcpy(copy, alignment, function.parameter(parameter), sourceAlignment, size);
  }

  private static void forgetByValue(Attributes parameter) {
    List.of("byval", "readnone", "writeonly", "initializes").forEach(parameter::remove);
  }

  private static void changeValueTypes(IrFunction old, IrBuilder builder) {
    boolean keepsLayout = Kernels.isKernel(old);
    UnaryOperator<IrType> passed = type -> passable(type, keepsLayout);
    IrType result = passed.apply(old.valueType().returnType());
    List<IrType> parameters = old.valueType().parameterTypes().stream().map(passed).toList();
    IrTypes types = old.context().types();
    if (types.function(result, parameters, old.valueType().isVariadic()).equals(old.valueType())) {
      return;
    }
    IrFunction function = Signatures.change(old, result, parameters, DeviceCalls::convert);
    for (Call call : function.calls()) {
      builder.positionBefore(call);
      List<Value> arguments = call.arguments();
      arguments.replaceAll(argument -> convert(builder, argument, passed.apply(argument.type())));
      call.replaceWith(
          convert(builder, Signatures.call(builder, function, arguments), call.type()));
    }
  }

  /** A kernel's parameters must keep their layout, as the host writes them. */
  private static IrType passable(IrType type, boolean keepsLayout) {
    IrTypes types = type.context().types();
    return switch (type.kind()) {
      case VECTOR -> passableVector(type);
      case ARRAY -> types.array(passable(type.element(), keepsLayout), type.arrayLength());
      case STRUCT -> {
        List<IrType> fields =
            type.fields().stream().map(field -> passable(field, keepsLayout)).toList();
        boolean isPacked = keepsLayout && type.isPackedStruct();
        yield fields.equals(type.fields()) && isPacked == type.isPackedStruct()
            ? type
            : types.struct(fields, isPacked);
      }
      default -> type;
    };
  }

  private static IrType passableVector(IrType type) {
    IrTypes types = type.context().types();
    if (type.element().isInteger(2 * Long.SIZE)) {
      return types.vector(types.i64(), 2 * type.vectorLength());
    }
    return type.vectorLength() == 2 && type.element().isInteger(8) ? types.i16() : type;
  }

  private static Value convert(IrBuilder builder, Value value, IrType wanted) {
    if (value.type().equals(wanted)) {
      return value;
    }
    if (wanted.isVector() || wanted.isInteger()) {
      return builder.cast(Opcode.BIT_CAST, value, wanted);
    }
    List<IrType> members =
        wanted.kind() == IrType.Kind.STRUCT
            ? wanted.fields()
            : Collections.nCopies(Math.toIntExact(wanted.arrayLength()), wanted.element());
    Value aggregate = builder.context().constants().poison(wanted);
    for (int i = 0; i < members.size(); i++) {
      Value member = convert(builder, builder.extractValue(value, i), members.get(i));
      aggregate = builder.insertValue(aggregate, member, i);
    }
    return aggregate;
  }
}
