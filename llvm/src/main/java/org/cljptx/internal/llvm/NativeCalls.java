package org.cljptx.internal.llvm;

import java.util.function.LongConsumer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerDestroyCallback;
import org.cljptx.internal.memory.Untracked;
import org.jspecify.annotations.Nullable;

/**
 * Calls native {@code void(void *)} functions by address, and takes their calls back, with no JNI
 * code of our own. Confined to one thread.
 *
 * <p>Both directions borrow a callback type of the bindings that has this signature. JavaCPP keeps
 * such an object as a cell whose first word is the function's address; this class is the only place
 * that relies on it.
 */
public final class NativeCalls {
  static {
    Llvm.load();
  }

  /** JavaCPP has only a few trampolines for each callback type, so all threads share this one. */
  private static final Callback CALLBACK = new Callback();

  private final LongConsumer handler;
  private final LongPointer cell = new LongPointer(Untracked.zeros(2 * Long.BYTES));
  private final LLVMMemoryManagerDestroyCallback caller =
      new LLVMMemoryManagerDestroyCallback(cell);

  /** {@code handler} gets the argument of each call back, and must not throw. */
  public NativeCalls(LongConsumer handler) {
    this.handler = handler;
  }

  /** The {@code void(void *)} by which native code reaches the handler of its thread. */
  public static long callbackAddress() {
    return new LongPointer(CALLBACK).get();
  }

  public void call(long function, long argument) {
    cell.put(function);
    CALLBACK.handlers.set(handler);
    try {
      caller.call(new Address(argument));
    } finally {
      CALLBACK.handlers.remove();
    }
  }

  private static final class Callback extends LLVMMemoryManagerDestroyCallback {
    @SuppressWarnings("ThreadLocalUsage") // There is one instance.
    private final ThreadLocal<LongConsumer> handlers = new ThreadLocal<>();

    @Override
    public void call(Pointer argument) {
      handlers.get().accept(argument.address());
    }

    /** Never freed, so JavaCPP need not track it; see {@link Untracked}. */
    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals") // The signature is JavaCPP's.
    protected <P extends Pointer> @Nullable P deallocator(Deallocator unused) {
      return null;
    }
  }

  static final class Address extends Pointer {
    Address(long address) {
      this.address = address;
    }
  }
}
