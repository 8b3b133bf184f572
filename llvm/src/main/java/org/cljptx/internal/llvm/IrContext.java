package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMContextCreate;
import static org.bytedeco.llvm.global.LLVM.LLVMContextDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateMemoryBufferWithMemoryRangeCopy;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBitcodeModuleInContext2;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDKindIDInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIntrinsicGetName;
import static org.bytedeco.llvm.global.LLVM.LLVMModuleCreateWithNameInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMParseIRInContext;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.jspecify.annotations.Nullable;

/** Owns all the native objects of one compilation. Confined to one thread at a time. */
public final class IrContext implements AutoCloseable {
  static {
    Llvm.load();
  }

  final LLVMContextRef ref = LLVMContextCreate();
  final Marshal marshal = new Marshal();
  final ErrorLog errors = new ErrorLog(ref);

  private final Deque<Runnable> disposers = new ArrayDeque<>();
  private final Map<String, Integer> metadataKinds = new HashMap<>();
  private final Map<String, Integer> attributeKinds = new HashMap<>();
  private final Map<Integer, String> intrinsicNames = new HashMap<>();
  private final IrTypes types = new IrTypes(this);
  private final Constants constants = new Constants(this);
  private final MetadataFactory metadata = new MetadataFactory(this);
  private @Nullable IrBuilder mover;
  private boolean closed;

  public IrTypes types() {
    return types;
  }

  public Constants constants() {
    return constants;
  }

  public MetadataFactory metadata() {
    return metadata;
  }

  public IrModule newModule(String name) {
    return new IrModule(this, LLVMModuleCreateWithNameInContext(marshal.cString(name), ref));
  }

  public IrBuilder newBuilder() {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(ref);
    onClose(() -> LLVMDisposeBuilder(builder));
    return new IrBuilder(this, builder);
  }

  /**
   * Reads bitcode or textual IR, without verifying it.
   *
   * @throws LlvmException if the bytes are neither
   */
  public IrModule parse(String name, byte[] contents) {
    var module = new LLVMModuleRef();
    var message = new BytePointer((Pointer) null);
    if (LLVMParseIRInContext(ref, newBuffer(name, contents), module, message) != 0) {
      throw new LlvmException(Marshal.takeMessage(message));
    }
    errors.check(false, "reading " + name);
    return new IrModule(this, module);
  }

  /** Reads bitcode but no function body; linking from the module reads those that it needs. */
  public IrModule parseLazily(String name, byte[] bitcode) {
    var module = new LLVMModuleRef();
    LLVMMemoryBufferRef buffer = newBuffer(name, bitcode);
    boolean failed = LLVMGetBitcodeModuleInContext2(ref, buffer, module) != 0;
    if (failed) {
      LLVMDisposeMemoryBuffer(buffer);
    }
    errors.check(failed, "reading " + name);
    return new IrModule(this, module);
  }

  /** A copy of {@code contents} that the caller must dispose of or hand to LLVM. */
  LLVMMemoryBufferRef newBuffer(String name, byte[] contents) {
    return LLVMCreateMemoryBufferWithMemoryRangeCopy(
        marshal.bytes(contents).pointer(), contents.length, marshal.cString(name));
  }

  /** Runs {@code disposer} at {@link #close}, latest first and before any module is freed. */
  void onClose(Runnable disposer) {
    disposers.push(disposer);
  }

  /** A builder for handles that move instructions, so that no caller's position is disturbed. */
  IrBuilder mover() {
    if (mover == null) {
      mover = newBuilder();
    }
    return mover;
  }

  int metadataKind(String name) {
    return metadataKinds.computeIfAbsent(name, n -> LLVMGetMDKindIDInContext(ref, n, n.length()));
  }

  String intrinsicName(int id) {
    return intrinsicNames.computeIfAbsent(
        id, unknown -> marshal.string(length -> LLVMIntrinsicGetName(unknown, length)));
  }

  int attributeKind(String name) {
    int kind =
        attributeKinds.computeIfAbsent(name, n -> LLVMGetEnumAttributeKindForName(n, n.length()));
    if (kind == 0) {
      throw new IllegalArgumentException("LLVM has no attribute " + name);
    }
    return kind;
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    disposers.forEach(Runnable::run);
    LLVMContextDispose(ref);
    errors.close();
    marshal.close();
  }
}
