package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMArgumentValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMConstRealGetDouble;
import static org.bytedeco.llvm.global.LLVM.LLVMConstantDataArrayValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMConstantExprValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMConstantFPValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMConstantIntValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAggregateElement;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAsString;
import static org.bytedeco.llvm.global.LLVM.LLVMGetConstOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstUse;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextUse;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetUser;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueName2;
import static org.bytedeco.llvm.global.LLVM.LLVMGlobalVariableValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMInlineAsmValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionValueKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMIsInBounds;
import static org.bytedeco.llvm.global.LLVM.LLVMIsNull;
import static org.bytedeco.llvm.global.LLVM.LLVMIsUndef;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintValueToString;
import static org.bytedeco.llvm.global.LLVM.LLVMReplaceAllUsesWith;
import static org.bytedeco.llvm.global.LLVM.LLVMSetValueName2;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.llvm.LLVM.LLVMUseRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** An LLVM value. Values of the kinds that have a subclass are always instances of it. */
public sealed class Value extends Handle<LLVMValueRef>
    permits GlobalValue, Instruction, Argument, InlineAsm {
  Value(IrContext context, LLVMValueRef ref) {
    super(context, ref);
  }

  static Value of(IrContext context, LLVMValueRef ref) {
    return switch (LLVMGetValueKind(ref)) {
      case LLVMInstructionValueKind -> Instruction.wrap(context, ref);
      case LLVMArgumentValueKind -> new Argument(context, ref);
      case LLVMFunctionValueKind -> new IrFunction(context, ref);
      case LLVMGlobalVariableValueKind -> new GlobalVariable(context, ref);
      case LLVMInlineAsmValueKind -> new InlineAsm(context, ref);
      default -> new Value(context, ref);
    };
  }

  public final IrType type() {
    return new IrType(context, LLVMTypeOf(ref));
  }

  public final String name() {
    return context.marshal.string(length -> LLVMGetValueName2(ref, length));
  }

  /** Names the value; a name that is taken gets a suffix. Constants stay nameless. */
  public final void setName(String name) {
    Marshal.Text text = context.marshal.text(name);
    LLVMSetValueName2(ref, text.pointer(), text.length());
  }

  public final boolean isConstant() {
    return LLVMIsConstant(ref) != 0;
  }

  /** Whether this is a constant of all zero bits. */
  public final boolean isZero() {
    return LLVMIsNull(ref) != 0;
  }

  /** Whether this is undef or poison. */
  public final boolean isUndefined() {
    return LLVMIsUndef(ref) != 0;
  }

  /** The sign-extended value of an integer constant of at most 64 bits. */
  public final OptionalLong asInteger() {
    return LLVMGetValueKind(ref) == LLVMConstantIntValueKind && type().integerWidth() <= Long.SIZE
        ? OptionalLong.of(LLVMConstIntGetSExtValue(ref))
        : OptionalLong.empty();
  }

  /** The signed value of an integer constant of any width. The C API has it only as text. */
  public final @Nullable BigInteger asBigInteger() {
    if (LLVMGetValueKind(ref) != LLVMConstantIntValueKind) {
      return null;
    }
    if (type().integerWidth() <= Long.SIZE) {
      return BigInteger.valueOf(LLVMConstIntGetSExtValue(ref));
    }
    String typeAndValue = toString();
    return new BigInteger(typeAndValue.substring(typeAndValue.indexOf(' ') + 1));
  }

  /** The value of a floating-point constant. */
  public final @Nullable Double asFloatingPoint() {
    return LLVMGetValueKind(ref) == LLVMConstantFPValueKind
        ? LLVMConstRealGetDouble(ref, new int[1])
        : null;
  }

  /** The contents of a constant {@code i8} array. */
  public final byte @Nullable [] asBytes() {
    IrType type = type();
    if (type.kind() != IrType.Kind.ARRAY || !type.element().isInteger(8)) {
      return null;
    }
    if (LLVMGetValueKind(ref) == LLVMConstantDataArrayValueKind) {
      var ignoredLength = new SizeTPointer(context.marshal.outArray(1));
      return Marshal.copy(LLVMGetAsString(ref, ignoredLength), type.arrayLength());
    }
    return isZero() ? new byte[Math.toIntExact(type.arrayLength())] : null;
  }

  /** An element of a constant vector, array or struct. */
  public final Value element(int index) {
    return of(context, LLVMGetAggregateElement(ref, index));
  }

  /** The operation of an instruction or constant expression; {@link Opcode#OTHER} for the rest. */
  public Opcode opcode() {
    return LLVMGetValueKind(ref) == LLVMConstantExprValueKind
        ? Opcode.of(LLVMGetConstOpcode(ref))
        : Opcode.OTHER;
  }

  /** The number of operands of an instruction or constant. */
  public final int operandCount() {
    return LLVMGetNumOperands(ref);
  }

  public final Value operand(int index) {
    return of(context, LLVMGetOperand(ref, index));
  }

  /** The operands of an instruction or constant. */
  public final List<Value> operands() {
    return operands(operandCount());
  }

  final List<Value> operands(int count) {
    List<Value> operands = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      operands.add(operand(i));
    }
    return operands;
  }

  /** The type that a {@code getelementptr} instruction or expression steps over. */
  public final IrType sourceElementType() {
    return new IrType(context, LLVMGetGEPSourceElementType(ref));
  }

  /** Whether a {@code getelementptr} instruction or expression stays inside its object. */
  public final boolean isInBounds() {
    return LLVMIsInBounds(ref) != 0;
  }

  public final boolean isUsed() {
    return LLVMGetFirstUse(ref) != null;
  }

  /** A snapshot of the distinct instructions and constants that have this as an operand. */
  public final List<Value> users() {
    Set<Value> users = new LinkedHashSet<>();
    for (LLVMUseRef use = LLVMGetFirstUse(ref); use != null; use = LLVMGetNextUse(use)) {
      users.add(of(context, LLVMGetUser(use)));
    }
    return new ArrayList<>(users);
  }

  /** Redirects every use to a value of the same type. */
  public final void replaceAllUsesWith(Value replacement) {
    LLVMReplaceAllUsesWith(ref, replacement.ref);
  }

  @Override
  public final String toString() {
    return Marshal.takeMessage(LLVMPrintValueToString(ref));
  }
}
