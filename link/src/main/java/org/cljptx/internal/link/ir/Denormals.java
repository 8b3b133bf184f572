package org.cljptx.internal.link.ir;

import org.cljptx.internal.llvm.IrFunction;

/** The attribute that makes a function's float instructions take denormals for zero. */
public final class Denormals {
  private static final String ATTRIBUTE = "denormal-fp-math-f32";
  private static final String FLUSHED = "preserve-sign,preserve-sign";

  private Denormals() {}

  public static boolean areFlushedIn(IrFunction function) {
    return FLUSHED.equals(function.attributes().string(ATTRIBUTE));
  }

  public static void setFlushed(IrFunction function, boolean flushed) {
    if (flushed) {
      function.attributes().addString(ATTRIBUTE, FLUSHED);
    } else {
      function.attributes().removeString(ATTRIBUTE);
    }
  }
}
