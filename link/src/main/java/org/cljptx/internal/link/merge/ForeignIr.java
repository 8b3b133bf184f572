package org.cljptx.internal.link.merge;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Rewrites what clang puts in IR, but our front end does not. */
final class ForeignIr {
  /**
   * Other quoted attributes would override our options, stop library code from being inlined, or
   * ask for instrumentation that the back end lacks.
   */
  private static final Set<String> KEPT_ATTRIBUTES =
      Set.of("denormal-fp-math", "denormal-fp-math-f32", "no-builtins", "no-jump-tables");

  /** Intrinsics that NVPTX cannot compile, each named "llvm." and a built-in function's name. */
  private static final Set<String> LIBRARY_INTRINSICS =
      Set.of(
          "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp",
          "exp2", "exp10", "log", "log2", "log10", "pow", "ldexp");

  /** For any less than this the back end writes an {@code alloca} with the invalid alignment 0. */
  private static final int DYNAMIC_ALIGNMENT = 16;

  private final IrModule module;
  private final IrBuilder builder;

  private ForeignIr(IrModule module) {
    this.module = module;
    this.builder = module.context().newBuilder();
  }

  static void normalize(IrModule module, LinkOptions options) {
    var foreign = new ForeignIr(module);
    for (IrFunction function : module.functions()) {
      Attributes attributes = function.attributes();
      attributes.retainStrings(KEPT_ATTRIBUTES);
      // clang -O0 pins every function, but here the level of the link decides.
      if (options.isOptimizing() && attributes.has("optnone")) {
        attributes.remove("optnone");
        attributes.remove("noinline");
      }
      for (Instruction instruction : function.instructions()) {
        if (instruction.isDynamicAlloca()) {
          instruction.setAlignment(Math.max(DYNAMIC_ALIGNMENT, instruction.alignment()));
        }
        foreign.redirectToLibrary(instruction);
      }
    }
  }

  private void redirectToLibrary(Instruction instruction) {
    // The back end would compute x - trunc(x / y) * y, which is wrong for large quotients.
    if (instruction.opcode() == Opcode.FREM) {
      callBuiltin(instruction, "fmod", instruction.operands());
    } else if (instruction instanceof Call call
        && call.callee() instanceof IrFunction callee
        && callee.isIntrinsic()) {
      String name = callee.baseName().substring("llvm.".length());
      if (LIBRARY_INTRINSICS.contains(name)) {
        callBuiltin(call, name, call.arguments());
      } else if (name.equals("powi")) {
        callBuiltin(call, "pown", call.arguments());
      }
    }
  }

  private void callBuiltin(Instruction instruction, String name, List<Value> arguments) {
    List<IrType> types = arguments.stream().map(argument -> argument.type().scalar()).toList();
    var mangled = new StringBuilder("_Z" + name.length() + name);
    types.forEach(type -> mangled.append(mangle(type)));
    IrType signature = module.context().types().function(instruction.type().scalar(), types);
    IrFunction builtin = module.declare(mangled.toString(), signature);
    builder.positionBefore(instruction);
    instruction.replaceWith(
        Lanes.map(
            builder,
            instruction.type(),
            arguments,
            lane -> {
              Call call = builder.call(signature, builtin, lane);
              Origins.copy(instruction, call);
              return call;
            }));
  }

  /** The Itanium code; a type that the library lacks makes the call undefined. */
  private static String mangle(IrType type) {
    return switch (type.kind()) {
      case HALF -> "Dh";
      case FLOAT -> "f";
      case DOUBLE -> "d";
      case INTEGER -> type.isInteger(32) ? "i" : "l";
      default -> "e";
    };
  }
}
