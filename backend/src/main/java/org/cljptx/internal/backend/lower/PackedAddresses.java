package org.cljptx.internal.backend.lower;

import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Finds initialisers whose addresses the back end must spell byte by byte. */
final class PackedAddresses {
  private PackedAddresses() {}

  /** Whether a variable holds an address, and cannot be written as an array of 64-bit words. */
  static boolean areIn(GlobalVariable variable, DataLayout layout) {
    Value initializer = variable.initializer();
    return initializer != null
        && areIn(initializer, layout.storeSizeOf(initializer.type()) % Long.BYTES != 0, 0, layout);
  }

  private static boolean areIn(Value constant, boolean hasOddSize, long offset, DataLayout layout) {
    if (constant instanceof GlobalValue || constant.opcode() != Opcode.OTHER) {
      return hasOddSize || offset % Long.BYTES != 0;
    }
    for (int i = 0; i < constant.operandCount(); i++) {
      long within = layout.offsetOf(constant.type(), i);
      if (areIn(constant.operand(i), hasOddSize, offset + within, layout)) {
        return true;
      }
    }
    return false;
  }
}
