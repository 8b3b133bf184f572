package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMConstAllOnes;
import static org.bytedeco.llvm.global.LLVM.LLVMConstArray2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMConstGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntOfArbitraryPrecision;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntToPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMConstNamedStruct;
import static org.bytedeco.llvm.global.LLVM.LLVMConstNull;
import static org.bytedeco.llvm.global.LLVM.LLVMConstPointerCast;
import static org.bytedeco.llvm.global.LLVM.LLVMConstReal;
import static org.bytedeco.llvm.global.LLVM.LLVMConstStringInContext2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstStructInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMConstVector;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMGetUndef;
import static org.bytedeco.llvm.global.LLVM.LLVMInlineAsmDialectATT;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Makes the constants of a context. For constant expressions beyond these, use an {@link
 * IrBuilder}: it folds constant operands.
 */
public final class Constants {
  private final IrContext context;

  Constants(IrContext context) {
    this.context = context;
  }

  /** The low bits of {@code value} as an integer, or in every lane of an integer vector. */
  public Value integer(IrType type, long value) {
    if (type.isVector()) {
      return splat(type.vectorLength(), integer(type.element(), value));
    }
    int unused = Math.max(0, Long.SIZE - type.integerWidth());
    return new Value(context, LLVMConstInt(type.ref, value << unused >> unused, 1));
  }

  /** The low bits of {@code value}, in two's complement, as a scalar integer of any width. */
  public Value integer(IrType type, BigInteger value) {
    long[] words = new long[(type.integerWidth() + Long.SIZE - 1) / Long.SIZE];
    Arrays.setAll(words, i -> value.shiftRight(Long.SIZE * i).longValue());
    return words.length == 1
        ? integer(type, words[0])
        : new Value(context, LLVMConstIntOfArbitraryPrecision(type.ref, words.length, words));
  }

  public Value bool(boolean value) {
    return integer(context.types().i1(), Marshal.flag(value));
  }

  public Value i32(int value) {
    return integer(context.types().i32(), value);
  }

  public Value i64(long value) {
    return integer(context.types().i64(), value);
  }

  /** {@code value} rounded to a floating-point type, or in every lane of a vector of one. */
  public Value floatingPoint(IrType type, double value) {
    return wrap(LLVMConstReal(type.ref, value));
  }

  /** Zero, a null pointer, or an aggregate of those. */
  public Value zero(IrType type) {
    return wrap(LLVMConstNull(type.ref));
  }

  public Value allOnes(IrType type) {
    return wrap(LLVMConstAllOnes(type.ref));
  }

  public Value undef(IrType type) {
    return wrap(LLVMGetUndef(type.ref));
  }

  public Value poison(IrType type) {
    return wrap(LLVMGetPoison(type.ref));
  }

  public Value vector(List<? extends Value> lanes) {
    return wrap(LLVMConstVector(context.marshal.array(lanes), lanes.size()));
  }

  public Value splat(int length, Value lane) {
    return vector(Collections.nCopies(length, lane));
  }

  public Value array(IrType element, List<? extends Value> elements) {
    return wrap(LLVMConstArray2(element.ref, context.marshal.array(elements), elements.size()));
  }

  /** An {@code i8} array of exactly these bytes, made in one call. */
  public Value bytes(byte[] bytes) {
    BytePointer data = context.marshal.bytes(bytes).pointer();
    return wrap(LLVMConstStringInContext2(context.ref, data, bytes.length, 1));
  }

  /** A constant of the literal struct type that the fields imply. */
  public Value struct(List<? extends Value> fields, boolean packed) {
    return wrap(
        LLVMConstStructInContext(
            context.ref, context.marshal.array(fields), fields.size(), Marshal.flag(packed)));
  }

  public Value struct(IrType type, List<? extends Value> fields) {
    return wrap(LLVMConstNamedStruct(type.ref, context.marshal.array(fields), fields.size()));
  }

  /** The constant pointer {@code base} advanced by a number of bytes. */
  public Value offset(Value base, long bytes) {
    PointerPointer<Pointer> indices = context.marshal.array(List.of(i64(bytes)));
    return wrap(LLVMConstGEP2(context.types().i8().ref, base.ref, indices, 1));
  }

  /** A constant pointer cast to another address space or to an integer. */
  public Value pointerCast(Value pointer, IrType type) {
    return wrap(LLVMConstPointerCast(pointer.ref, type.ref));
  }

  public Value intToPointer(Value integer, IrType type) {
    return wrap(LLVMConstIntToPtr(integer.ref, type.ref));
  }

  public Value bitCast(Value constant, IrType type) {
    return wrap(LLVMConstBitCast(constant.ref, type.ref));
  }

  /** Assembly text to pass as the callee of a call of {@code functionType}. */
  public Value inlineAsm(
      IrType functionType, String text, String constraints, boolean sideEffects) {
    Marshal.Text code = context.marshal.text(text);
    Marshal.Text operands = context.marshal.text(constraints);
    return wrap(
        LLVMGetInlineAsm(
            functionType.ref,
            code.pointer(),
            code.length(),
            operands.pointer(),
            operands.length(),
            Marshal.flag(sideEffects),
            0,
            LLVMInlineAsmDialectATT,
            0));
  }

  private Value wrap(LLVMValueRef constant) {
    return Value.of(context, constant);
  }
}
