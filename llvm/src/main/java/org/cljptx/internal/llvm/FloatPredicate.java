package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMRealOEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOGE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOGT;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOLE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOLT;
import static org.bytedeco.llvm.global.LLVM.LLVMRealONE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealORD;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUGE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUGT;
import static org.bytedeco.llvm.global.LLVM.LLVMRealULE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealULT;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUNE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUNO;

import java.util.Optional;
import java.util.stream.Stream;

/** The conditions of {@code fcmp}: with a NaN operand, O ones are false and U ones true. */
public enum FloatPredicate {
  OEQ(LLVMRealOEQ),
  OGT(LLVMRealOGT),
  OGE(LLVMRealOGE),
  OLT(LLVMRealOLT),
  OLE(LLVMRealOLE),
  ONE(LLVMRealONE),
  ORD(LLVMRealORD),
  UNO(LLVMRealUNO),
  UEQ(LLVMRealUEQ),
  UGT(LLVMRealUGT),
  UGE(LLVMRealUGE),
  ULT(LLVMRealULT),
  ULE(LLVMRealULE),
  UNE(LLVMRealUNE);

  final int code;

  FloatPredicate(int code) {
    this.code = code;
  }

  static Optional<FloatPredicate> of(int code) {
    return Stream.of(values()).filter(predicate -> predicate.code == code).findFirst();
  }
}
