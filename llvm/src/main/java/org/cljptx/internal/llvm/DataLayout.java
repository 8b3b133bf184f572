package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABIAlignmentOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMOffsetOfElement;
import static org.bytedeco.llvm.global.LLVM.LLVMPreferredAlignmentOfGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMStoreSizeOfType;

import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;

/** The sizes and alignments, in bytes, that a module gives to types. */
public final class DataLayout {
  private final LLVMTargetDataRef ref;

  DataLayout(LLVMTargetDataRef ref) {
    this.ref = ref;
  }

  /** The distance between array elements of this type, padding included. */
  public long sizeOf(IrType type) {
    return LLVMABISizeOfType(ref, type.ref);
  }

  /** The bytes that a load or store of this type touches. */
  public long storeSizeOf(IrType type) {
    return LLVMStoreSizeOfType(ref, type.ref);
  }

  public int alignmentOf(IrType type) {
    return LLVMABIAlignmentOfType(ref, type.ref);
  }

  /** The variable's explicit alignment, or else the one that code generation will choose. */
  public int alignmentOf(GlobalVariable variable) {
    return LLVMPreferredAlignmentOfGlobal(ref, variable.ref);
  }

  /** Where a field of a struct, or an element of an array or vector, starts. */
  public long offsetOf(IrType aggregate, int index) {
    return aggregate.kind() == IrType.Kind.STRUCT
        ? LLVMOffsetOfElement(ref, aggregate.ref, index)
        : index * sizeOf(aggregate.element());
  }

  public static long alignUp(long offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }
}
