package org.cljptx.internal.library.build;

import java.util.List;
import java.util.Locale;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.llvm.AtomicOperation;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Gives bodies to the functions labelled {@code clj.*}, which stand for LLVM IR that neither OpenCL
 * C nor an intrinsic can express. docs/library.md lists the labels.
 */
final class Instructions {
  private static final String PREFIX = "clj.";
  private static final int LOCAL_SPACE = 3;
  private static final int SCRATCH_SLOTS = 32;
  private static final double DIVISION_ULPS = 2.5;

  private final IrModule module;
  private final IrContext context;
  private final IrBuilder builder;

  private Instructions(IrModule module) {
    this.module = module;
    this.context = module.context();
    this.builder = context.newBuilder();
  }

  static void define(IrModule module) {
    Instructions instructions = new Instructions(module);
    for (IrFunction function : module.functions()) {
      if (function.name().startsWith(PREFIX)) {
        instructions.defineBody(function);
      }
    }
  }

  private void defineBody(IrFunction function) {
    function.setLinkage(Linkage.INTERNAL);
    builder.positionAtEnd(function.appendBlock("entry"));
    List<String> label = List.of(function.name().substring(PREFIX.length()).split("\\.", -1));
    List<Value> operands = List.copyOf(function.parameters());
    IrType resultType = function.valueType().returnType();
    Value result =
        switch (label.get(0)) {
          case "atomicrmw" -> update(label.get(1), ordering(label.get(2)), label.get(3), operands);
          case "cmpxchg" -> compareExchange(ordering(label.get(1)), operands);
          case "load" ->
              relaxed(builder.load(resultType, operands.get(0), sizeOf(resultType)), label.get(1));
          case "store" -> relaxed(store(operands.get(0), operands.get(1)), label.get(1));
          case "fence" -> builder.fence(ordering(label.get(1)), scope(label.get(2)));
          case "mul_hi" -> highProduct(type(label.get(1)), operands);
          case "divide" -> divide(operands);
          case "scratch" -> scratch();
          default -> throw new BuildException("unknown label " + function.name());
        };
    if (resultType.isVoid()) {
      builder.returnVoid();
    } else {
      builder.returnValue(result);
    }
  }

  private Value update(String name, AtomicOrdering ordering, String type, List<Value> operands) {
    AtomicOperation operation = operation(name, type(type));
    Value operand = operands.get(1);
    Value passed = operation == AtomicOperation.XCHG ? bitsOf(operand) : operand;
    Value old = builder.atomicUpdate(operation, operands.get(0), passed, ordering, "");
    return builder.cast(Opcode.BIT_CAST, old, operand.type());
  }

  private static AtomicOperation operation(String name, ScalarType type) {
    String prefix =
        switch (name) {
          case "add" -> type.isFloating() ? "F" : "";
          case "min", "max" -> type.isSigned() ? "" : "U";
          default -> "";
        };
    return AtomicOperation.valueOf(prefix + name.toUpperCase(Locale.ROOT));
  }

  private Value compareExchange(AtomicOrdering ordering, List<Value> operands) {
    Value expected = bitsOf(operands.get(1));
    Value desired = bitsOf(operands.get(2));
    Value outcome =
        builder.compareExchange(operands.get(0), expected, desired, ordering, ordering, "");
    return builder.cast(Opcode.BIT_CAST, builder.extractValue(outcome, 0), operands.get(1).type());
  }

  private Instruction store(Value address, Value value) {
    return builder.store(value, address, sizeOf(value.type()));
  }

  private static Value relaxed(Instruction access, String scope) {
    access.setOrdering(AtomicOrdering.MONOTONIC);
    access.setScope(scope(scope));
    return access;
  }

  private Value highProduct(ScalarType type, List<Value> operands) {
    IrType wide = context.types().integer(2 * type.bits());
    Value product =
        builder.binary(
            Opcode.MUL,
            builder.resizeInteger(operands.get(0), wide, type.isSigned()),
            builder.resizeInteger(operands.get(1), wide, type.isSigned()));
    Value high =
        builder.binary(Opcode.LSHR, product, context.constants().integer(wide, type.bits()));
    return builder.resizeInteger(high, operands.get(0).type(), false);
  }

  /** Divides as a program's {@code /} does by default. */
  private Value divide(List<Value> operands) {
    Instruction quotient =
        (Instruction) builder.binary(Opcode.FDIV, operands.get(0), operands.get(1));
    IrType single = context.types().f32();
    if (quotient.type().equals(single)) {
      Value ulps = context.constants().floatingPoint(single, DIVISION_ULPS);
      quotient.setMetadata("fpmath", context.metadata().node(context.metadata().constant(ulps)));
    }
    return quotient;
  }

  /** Local memory that functions other than kernels may use. */
  private Value scratch() {
    IrType type = context.types().array(context.types().i64(), SCRATCH_SLOTS);
    GlobalVariable scratch = module.addVariable("__clj_scratch", type, LOCAL_SPACE);
    scratch.setInitializer(context.constants().undef(type));
    scratch.setAlignment(Long.BYTES);
    return scratch;
  }

  private Value bitsOf(Value value) {
    IrType bits = context.types().integer(Byte.SIZE * sizeOf(value.type()));
    return builder.cast(Opcode.BIT_CAST, value, bits);
  }

  private int sizeOf(IrType type) {
    return (int) module.dataLayout().sizeOf(type);
  }

  private static ScalarType type(String name) {
    return ScalarType.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static AtomicOrdering ordering(String name) {
    return switch (name) {
      case "relaxed" -> AtomicOrdering.MONOTONIC;
      case "acq_rel" -> AtomicOrdering.ACQUIRE_RELEASE;
      case "seq_cst" -> AtomicOrdering.SEQUENTIALLY_CONSISTENT;
      default -> throw new BuildException("unknown memory order " + name);
    };
  }

  private static String scope(String name) {
    return name.equals("system") ? "" : name;
  }
}
