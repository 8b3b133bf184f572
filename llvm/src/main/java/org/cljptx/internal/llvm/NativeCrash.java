package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMInstallFatalErrorHandler;

import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMFatalErrorHandler;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerDestroyCallback;
import org.bytedeco.llvm.LLVM.LLVMYieldCallback;

/**
 * A fatal error or a bad memory access in native code. Nothing can catch one, but a program that
 * owns its process may have the last word: with the system property {@value #PROPERTY}, the default
 * handler of uncaught exceptions is given one of these on the crashing thread, and must {@link
 * #exit}.
 *
 * <p>The JVM needs {@code SIGSEGV} for itself. With {@code -XX:+SuppressFatalErrorMessage} it turns
 * one that is not its own into a silent {@code abort}, which is the signal that is caught here.
 */
public final class NativeCrash extends Error {
  public static final String PROPERTY = "cljptx.reportCrashes";

  private static final long serialVersionUID = 1L;
  private static final int SIGABRT = 6;

  private NativeCrash(String reason) {
    super(reason);
  }

  /** Ends the process at once. {@link Runtime#halt} would wait for ever on a JVM that crashed. */
  public void exit(int status) {
    new NativeCalls(unused -> {}).call(Loader.addressof("_exit").address(), status);
  }

  static void installHandlers() {
    LLVMInstallFatalErrorHandler(Handlers.FATAL_ERROR);
    // This callback type has the signature of signal(). As for the cells, see NativeCalls.
    var signal = new LLVMYieldCallback(cellOf(Loader.addressof("signal")));
    Pointer handler = new PointerPointer<>(Handlers.ABORT).get(0);
    signal.call(new LLVMContextRef(new NativeCalls.Address(SIGABRT)), handler);
  }

  private static Pointer cellOf(Pointer function) {
    return new PointerPointer<>(function, null);
  }

  private static void report(String reason) {
    Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
    if (handler != null) {
      handler.uncaughtException(Thread.currentThread(), new NativeCrash(reason));
    }
  }

  /** Native code refers to a callback only weakly, so the collector must find these here. */
  private static final class Handlers {
    static final FatalErrorHandler FATAL_ERROR = new FatalErrorHandler();
    static final Pointer ABORT = new AbortHandler();
  }

  private static final class FatalErrorHandler extends LLVMFatalErrorHandler {
    @Override
    public void call(BytePointer reason) {
      report(reason.getString());
    }
  }

  private static final class AbortHandler extends LLVMMemoryManagerDestroyCallback {
    @Override
    public void call(Pointer signalNumber) {
      report("native code crashed");
    }
  }
}
