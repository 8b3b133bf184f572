package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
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
public final class DeviceCalls {
  private final IrModule module;
  private final IrTypes types;
  private final IrBuilder builder;

  private DeviceCalls(IrModule module) {
    this.module = module;
    this.types = module.context().types();
    this.builder = module.context().newBuilder();
  }

  public static void lower(IrModule module) {
    var calls = new DeviceCalls(module);
    for (IrFunction function : module.definedFunctions()) {
      if (function.linkage().isLocal()) {
        calls.copyStructsInCallee(function);
      } else if (Kernels.isKernel(function)) {
        calls.copyChangedStructs(function);
      }
      calls.changeValueTypes(function);
    }
  }

  private void copyStructsInCallee(IrFunction function) {
    for (int i = 0; i < function.parameterCount(); i++) {
      if (!function.parameterAttributes(i).has("byval")) {
        continue;
      }
      copy(function, i);
      function.attributes().remove("memory");
      forgetByValue(function.parameterAttributes(i));
      for (Call call : function.calls()) {
        forgetByValue(call.parameterAttributes(i));
        call.clearTailMark();
      }
    }
  }

  /** The back end would copy these itself, a large one byte by byte. */
  private void copyChangedStructs(IrFunction kernel) {
    for (int i = 0; i < kernel.parameterCount(); i++) {
      if (kernel.parameterAttributes(i).has("byval") && isStoredTo(kernel.parameter(i))) {
        copy(kernel, i);
        List.of("writeonly", "initializes").forEach(kernel.parameterAttributes(i)::remove);
        kernel.attributes().remove("memory");
      }
    }
  }

  private static boolean isStoredTo(Value address) {
    return address.users().stream()
        .anyMatch(
            user ->
                user.opcode() == Opcode.STORE
                    || (user.opcode() == Opcode.GET_ELEMENT_PTR && isStoredTo(user)));
  }

  private void copy(IrFunction function, int parameter) {
    Attributes attributes = function.parameterAttributes(parameter);
    IrType struct = requireNonNull(attributes.type("byval"));
    int alignment = KernelReader.passedAlignment(function, parameter);
    int sourceAlignment = (int) Math.max(1, attributes.number("align"));
    builder.positionAtStart(function.entry());
    builder.setDebugLocation(null);
    Instruction copy = builder.alloca(struct, alignment);
    function.parameter(parameter).replaceAllUsesWith(copy);
    Value size = module.context().constants().i64(module.dataLayout().sizeOf(struct));
    builder.memcpy(copy, alignment, function.parameter(parameter), sourceAlignment, size);
  }

  private static void forgetByValue(Attributes parameter) {
    List.of("byval", "readnone", "writeonly", "initializes").forEach(parameter::remove);
  }

  private void changeValueTypes(IrFunction old) {
    boolean keepsLayout = Kernels.isKernel(old);
    UnaryOperator<IrType> passed = type -> passable(type, keepsLayout);
    IrType result = passed.apply(old.valueType().returnType());
    List<IrType> parameters = old.valueType().parameterTypes().stream().map(passed).toList();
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
  private IrType passable(IrType type, boolean keepsLayout) {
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

  private IrType passableVector(IrType type) {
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
