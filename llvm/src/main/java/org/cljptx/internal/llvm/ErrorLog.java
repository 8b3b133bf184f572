package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMContextSetDiagnosticHandler;
import static org.bytedeco.llvm.global.LLVM.LLVMDSError;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoDescription;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoSeverity;

import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticHandler;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticInfoRef;
import org.cljptx.internal.memory.Untracked;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the first error that LLVM reports to a context; with no handler LLVM would exit.
 *
 * <p>JavaCPP allows only a few callback objects, so all contexts share one, and each passes it a
 * native cell of its own for the message.
 */
final class ErrorLog implements AutoCloseable {
  private static final LLVMDiagnosticHandler HANDLER =
      new LLVMDiagnosticHandler() {
        @Override
        public void call(LLVMDiagnosticInfoRef diagnostic, Pointer userData) {
          var cell = new PointerPointer<Pointer>(userData);
          if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError && cell.get(0) == null) {
            cell.put(0, LLVMGetDiagInfoDescription(diagnostic));
          }
        }

        /** Never freed, so JavaCPP need not track it; see {@link Untracked}. */
        @Override
        @SuppressWarnings("TypeParameterUnusedInFormals") // The signature is JavaCPP's.
        protected <P extends Pointer> @Nullable P deallocator(Deallocator unused) {
          return null;
        }
      };

  private final PointerPointer<Pointer> cell = new PointerPointer<>(Pointer.calloc(1, Long.BYTES));

  ErrorLog(LLVMContextRef context) {
    LLVMContextSetDiagnosticHandler(context, HANDLER, cell);
  }

  /** Throws if LLVM reported an error since the last check, or if the call {@code failed}. */
  void check(boolean failed, String operation) {
    Pointer message = cell.get(0);
    if (message != null) {
      cell.put(0, (Pointer) null);
      throw new LlvmException(Marshal.takeMessage(new BytePointer(message)));
    }
    if (failed) {
      throw new LlvmException(operation + " failed");
    }
  }

  @Override
  public void close() {
    LLVMDisposeMessage(new BytePointer(cell.get(0)));
    Pointer.free(cell);
  }
}
