package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAddGlobalInAddressSpace;
import static org.bytedeco.llvm.global.LLVM.LLVMAddModuleFlag;
import static org.bytedeco.llvm.global.LLVM.LLVMAddNamedMetadataOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMCloneModule;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstGlobalAlias;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstGlobalIFunc;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleFlag;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedMetadataNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedMetadataOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMLinkModules2;
import static org.bytedeco.llvm.global.LLVM.LLVMLookupIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMModuleFlagBehaviorError;
import static org.bytedeco.llvm.global.LLVM.LLVMModuleFlagBehaviorWarning;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintModuleToString;
import static org.bytedeco.llvm.global.LLVM.LLVMReturnStatusAction;
import static org.bytedeco.llvm.global.LLVM.LLVMSetDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMSetModuleIdentifier;
import static org.bytedeco.llvm.global.LLVM.LLVMSetModuleInlineAsm2;
import static org.bytedeco.llvm.global.LLVM.LLVMSetSourceFileName;
import static org.bytedeco.llvm.global.LLVM.LLVMSetTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMStripModuleDebugInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMValueAsMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMVerifyModule;
import static org.bytedeco.llvm.global.LLVM.LLVMWriteBitcodeToMemoryBuffer;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** A module. Its context frees it, unless it is linked into another. */
public final class IrModule extends Handle<LLVMModuleRef> {
  /** What linking does when two modules give a flag different values. */
  public enum FlagBehavior {
    ERROR(LLVMModuleFlagBehaviorError),
    WARNING(LLVMModuleFlagBehaviorWarning);

    private final int code;

    FlagBehavior(int code) {
      this.code = code;
    }
  }

  IrModule(IrContext context, LLVMModuleRef ref) {
    super(context, ref);
  }

  /** Sets both the identifier and the source file name. */
  public void setName(String name) {
    Marshal.Text text = context.marshal.text(name);
    LLVMSetModuleIdentifier(ref, text.pointer(), text.length());
    LLVMSetSourceFileName(ref, text.pointer(), text.length());
  }

  public String triple() {
    return Marshal.string(LLVMGetTarget(ref));
  }

  public void setTriple(String triple) {
    LLVMSetTarget(ref, context.marshal.cString(triple));
  }

  public DataLayout dataLayout() {
    return new DataLayout(LLVMGetModuleDataLayout(ref));
  }

  public void setDataLayout(String description) {
    LLVMSetDataLayout(ref, context.marshal.cString(description));
  }

  /** The assembly that stands outside functions, or else empty. */
  public String inlineAsm() {
    return context.marshal.string(length -> LLVMGetModuleInlineAsm(ref, length));
  }

  public void setInlineAsm(String assembly) {
    Marshal.Text text = context.marshal.text(assembly);
    LLVMSetModuleInlineAsm2(ref, text.pointer(), text.length());
  }

  public IrFunction addFunction(String name, IrType functionType) {
    return new IrFunction(
        context, LLVMAddFunction(ref, context.marshal.cString(name), functionType.ref));
  }

  public @Nullable IrFunction function(String name) {
    LLVMValueRef function = LLVMGetNamedFunction(ref, context.marshal.cString(name));
    return function == null ? null : new IrFunction(context, function);
  }

  /** The function of this name, declared with {@code functionType} if there is none yet. */
  public IrFunction declare(String name, IrType functionType) {
    IrFunction function = function(name);
    return function != null ? function : addFunction(name, functionType);
  }

  /** Declares an intrinsic, given the types that it is overloaded on. */
  public IrFunction intrinsic(Intrinsic intrinsic, IrType... overloads) {
    return intrinsic(intrinsic.baseName(), overloads);
  }

  /** The same, given its name without suffixes. */
  public IrFunction intrinsic(String name, IrType... overloads) {
    int id = LLVMLookupIntrinsicID(name, name.length());
    if (id == 0) {
      throw new IllegalArgumentException("LLVM has no intrinsic " + name);
    }
    PointerPointer<Pointer> types = context.marshal.array(List.of(overloads));
    return new IrFunction(context, LLVMGetIntrinsicDeclaration(ref, id, types, overloads.length));
  }

  /** A snapshot of the functions. */
  public List<IrFunction> functions() {
    List<IrFunction> functions = new ArrayList<>();
    for (var next = LLVMGetFirstFunction(ref); next != null; next = LLVMGetNextFunction(next)) {
      functions.add(new IrFunction(context, next));
    }
    return functions;
  }

  /** A snapshot of the functions that have a body. */
  public List<IrFunction> definedFunctions() {
    List<IrFunction> functions = functions();
    functions.removeIf(IrFunction::isDeclaration);
    return functions;
  }

  public GlobalVariable addVariable(String name, IrType type, int addressSpace) {
    return new GlobalVariable(
        context,
        LLVMAddGlobalInAddressSpace(ref, type.ref, context.marshal.cString(name), addressSpace));
  }

  public @Nullable GlobalVariable variable(String name) {
    LLVMValueRef variable = LLVMGetNamedGlobal(ref, context.marshal.cString(name));
    return variable == null ? null : new GlobalVariable(context, variable);
  }

  /** A snapshot of the variables. */
  public List<GlobalVariable> variables() {
    List<GlobalVariable> variables = new ArrayList<>();
    for (var next = LLVMGetFirstGlobal(ref); next != null; next = LLVMGetNextGlobal(next)) {
      variables.add(new GlobalVariable(context, next));
    }
    return variables;
  }

  /** Whether there is an alias or an indirect function, which {@link #symbols} leaves out. */
  public boolean hasAliases() {
    return LLVMGetFirstGlobalAlias(ref) != null || LLVMGetFirstGlobalIFunc(ref) != null;
  }

  /** A snapshot of the functions and variables. */
  public List<GlobalValue> symbols() {
    List<GlobalValue> symbols = new ArrayList<>(functions());
    symbols.addAll(variables());
    return symbols;
  }

  public @Nullable GlobalValue symbol(String name) {
    IrFunction function = function(name);
    return function != null ? function : variable(name);
  }

  /** The nodes of a named list such as {@code !llvm.ident}. */
  public List<Metadata> namedMetadata(String name) {
    int count = LLVMGetNamedMetadataNumOperands(ref, name);
    PointerPointer<Pointer> out = context.marshal.outArray(count);
    LLVMGetNamedMetadataOperands(ref, name, out);
    List<Metadata> nodes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      nodes.add(new Metadata(context, LLVMValueAsMetadata(new LLVMValueRef(out.get(i)))));
    }
    return nodes;
  }

  public void addNamedMetadata(String name, Metadata node) {
    LLVMAddNamedMetadataOperand(ref, name, node.asValue().ref);
  }

  public @Nullable Metadata flag(String key) {
    return Metadata.ofNullable(context, LLVMGetModuleFlag(ref, key, key.length()));
  }

  public void addFlag(FlagBehavior behavior, String key, Metadata value) {
    LLVMAddModuleFlag(ref, behavior.code, key, key.length(), value.ref);
  }

  public void stripDebugInfo() {
    LLVMStripModuleDebugInfo(ref);
  }

  /**
   * Links {@code source} into this module and frees it. Its link-once definitions come only if they
   * are used. Handles to this module's declarations do not survive.
   *
   * @throws LlvmException if the modules conflict
   */
  public void linkIn(IrModule source) {
    context.errors.check(LLVMLinkModules2(ref, source.ref) != 0, "linking");
  }

  /** Throws an {@link LlvmException} with the verifier's findings if the module is malformed. */
  public void verify() {
    var message = new BytePointer((Pointer) null);
    boolean broken = LLVMVerifyModule(ref, LLVMReturnStatusAction, message) != 0;
    String findings = Marshal.takeMessage(message);
    if (broken) {
      throw new LlvmException(findings);
    }
  }

  public IrModule copy() {
    return new IrModule(context, LLVMCloneModule(ref));
  }

  public byte[] toBitcode() {
    return Marshal.takeBuffer(LLVMWriteBitcodeToMemoryBuffer(ref));
  }

  /** The textual IR. */
  @Override
  public String toString() {
    return Marshal.takeMessage(LLVMPrintModuleToString(ref));
  }
}
