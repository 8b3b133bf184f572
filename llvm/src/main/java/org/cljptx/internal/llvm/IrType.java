package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMArrayTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMBFloatTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMCountParamTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMCountStructElementTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMDoubleTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFP128TypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFloatTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetArrayLength2;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetParamTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPointerAddressSpace;
import static org.bytedeco.llvm.global.LLVM.LLVMGetReturnType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStructElementTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVectorSize;
import static org.bytedeco.llvm.global.LLVM.LLVMHalfTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIntegerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsFunctionVarArg;
import static org.bytedeco.llvm.global.LLVM.LLVMIsPackedStruct;
import static org.bytedeco.llvm.global.LLVM.LLVMPPC_FP128TypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintTypeToString;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeIsSized;
import static org.bytedeco.llvm.global.LLVM.LLVMVectorTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMX86_FP80TypeKind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;

/** An LLVM type. Each accessor applies only to the kinds that it names. */
public final class IrType extends Handle<LLVMTypeRef> {
  /** The kinds of type that callers tell apart. */
  public enum Kind {
    VOID,
    INTEGER,
    HALF,
    FLOAT,
    DOUBLE,
    POINTER,
    VECTOR,
    ARRAY,
    STRUCT,
    FUNCTION,
    /** Floating-point formats other than half, float and double. */
    OTHER_FLOAT,
    OTHER
  }

  IrType(IrContext context, LLVMTypeRef ref) {
    super(context, ref);
  }

  public Kind kind() {
    return switch (LLVMGetTypeKind(ref)) {
      case LLVMVoidTypeKind -> Kind.VOID;
      case LLVMIntegerTypeKind -> Kind.INTEGER;
      case LLVMHalfTypeKind -> Kind.HALF;
      case LLVMFloatTypeKind -> Kind.FLOAT;
      case LLVMDoubleTypeKind -> Kind.DOUBLE;
      case LLVMPointerTypeKind -> Kind.POINTER;
      case LLVMVectorTypeKind -> Kind.VECTOR;
      case LLVMArrayTypeKind -> Kind.ARRAY;
      case LLVMStructTypeKind -> Kind.STRUCT;
      case LLVMFunctionTypeKind -> Kind.FUNCTION;
      case LLVMBFloatTypeKind, LLVMX86_FP80TypeKind, LLVMFP128TypeKind, LLVMPPC_FP128TypeKind ->
          Kind.OTHER_FLOAT;
      default -> Kind.OTHER;
    };
  }

  public boolean isVoid() {
    return kind() == Kind.VOID;
  }

  public boolean isInteger() {
    return kind() == Kind.INTEGER;
  }

  public boolean isInteger(int bits) {
    return isInteger() && integerWidth() == bits;
  }

  /** Whether this is half, float or double. */
  public boolean isFloatingPoint() {
    Kind kind = kind();
    return kind == Kind.HALF || kind == Kind.FLOAT || kind == Kind.DOUBLE;
  }

  public boolean isPointer() {
    return kind() == Kind.POINTER;
  }

  public boolean isPointer(int addressSpace) {
    return isPointer() && addressSpace() == addressSpace;
  }

  public boolean isVector() {
    return kind() == Kind.VECTOR;
  }

  public boolean isSized() {
    return LLVMTypeIsSized(ref) != 0;
  }

  public int integerWidth() {
    return LLVMGetIntTypeWidth(ref);
  }

  public int addressSpace() {
    return LLVMGetPointerAddressSpace(ref);
  }

  /** The element of a vector or array. */
  public IrType element() {
    return new IrType(context, LLVMGetElementType(ref));
  }

  /** The element of a vector; any other type itself. */
  public IrType scalar() {
    return isVector() ? element() : this;
  }

  /** {@code scalar}, or a vector of it as long as this vector. */
  public IrType withScalar(IrType scalar) {
    return isVector() ? context.types().vector(scalar, vectorLength()) : scalar;
  }

  public int vectorLength() {
    return LLVMGetVectorSize(ref);
  }

  public long arrayLength() {
    return LLVMGetArrayLength2(ref);
  }

  /** The fields of a struct. */
  public List<IrType> fields() {
    int count = LLVMCountStructElementTypes(ref);
    return collect(count, out -> LLVMGetStructElementTypes(ref, out));
  }

  public boolean isPackedStruct() {
    return LLVMIsPackedStruct(ref) != 0;
  }

  public IrType returnType() {
    return new IrType(context, LLVMGetReturnType(ref));
  }

  public List<IrType> parameterTypes() {
    return collect(LLVMCountParamTypes(ref), out -> LLVMGetParamTypes(ref, out));
  }

  public boolean isVariadic() {
    return LLVMIsFunctionVarArg(ref) != 0;
  }

  private List<IrType> collect(int count, Consumer<PointerPointer<Pointer>> getter) {
    PointerPointer<Pointer> out = context.marshal.outArray(count);
    getter.accept(out);
    List<IrType> types = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      types.add(new IrType(context, new LLVMTypeRef(out.get(i))));
    }
    return types;
  }

  @Override
  public String toString() {
    return Marshal.takeMessage(LLVMPrintTypeToString(ref));
  }
}
