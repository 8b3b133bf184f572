package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAppendBasicBlockInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMAppendExistingBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMCountParams;
import static org.bytedeco.llvm.global.LLVM.LLVMDeleteFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFunctionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetParam;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSubprogram;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveBasicBlockFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMSetFunctionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMSetSubprogram;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** A function, declared or defined. */
public final class IrFunction extends GlobalValue {
  IrFunction(IrContext context, LLVMValueRef ref) {
    super(context, ref);
  }

  /** Whether LLVM knows this as an intrinsic; a name that starts with "llvm." is not enough. */
  public boolean isIntrinsic() {
    return LLVMGetIntrinsicID(ref) != 0;
  }

  /** An intrinsic's name without its type suffixes; any other function's own name. */
  public String baseName() {
    int id = LLVMGetIntrinsicID(ref);
    return id == 0 ? name() : context.intrinsicName(id);
  }

  public int parameterCount() {
    return LLVMCountParams(ref);
  }

  public Argument parameter(int index) {
    return new Argument(context, LLVMGetParam(ref, index));
  }

  public List<Argument> parameters() {
    List<Argument> parameters = new ArrayList<>();
    for (int i = 0, count = parameterCount(); i < count; i++) {
      parameters.add(parameter(i));
    }
    return parameters;
  }

  public boolean hasConvention(CallingConvention convention) {
    return LLVMGetFunctionCallConv(ref) == convention.code;
  }

  public void setConvention(CallingConvention convention) {
    LLVMSetFunctionCallConv(ref, convention.code);
  }

  public void copyConventionFrom(IrFunction source) {
    LLVMSetFunctionCallConv(ref, LLVMGetFunctionCallConv(source.ref));
  }

  public Attributes attributes() {
    return new Attributes(this, Attributes.FUNCTION);
  }

  public Attributes returnAttributes() {
    return new Attributes(this, Attributes.RETURN);
  }

  public Attributes parameterAttributes(int index) {
    return new Attributes(this, Attributes.FIRST_PARAMETER + index);
  }

  public BasicBlock appendBlock(String name) {
    return new BasicBlock(
        context, LLVMAppendBasicBlockInContext(context.ref, ref, context.marshal.cString(name)));
  }

  /** The first block of a defined function. */
  public BasicBlock entry() {
    return new BasicBlock(context, LLVMGetFirstBasicBlock(ref));
  }

  /** The private variables of fixed size in its entry block. */
  public List<Instruction> variables() {
    return entry().instructions().stream()
        .filter(each -> each.opcode() == Opcode.ALLOCA && each.operand(0).isConstant())
        .toList();
  }

  /**
   * Puts an unfinished block in front. It gets the variables, which could not be registers
   * elsewhere.
   */
  public BasicBlock prependBlock() {
    List<Instruction> variables = variables();
    BasicBlock first = entry();
    BasicBlock block = appendBlock("entry");
    block.moveBefore(first);
    variables.forEach(variable -> variable.moveToEndOf(block));
    return block;
  }

  /** A snapshot of the blocks. */
  public List<BasicBlock> blocks() {
    List<BasicBlock> blocks = new ArrayList<>();
    for (var block = LLVMGetFirstBasicBlock(ref);
        block != null;
        block = LLVMGetNextBasicBlock(block)) {
      blocks.add(new BasicBlock(context, block));
    }
    return blocks;
  }

  /** A snapshot of the instructions of all blocks. */
  public List<Instruction> instructions() {
    List<Instruction> instructions = new ArrayList<>();
    for (BasicBlock block : blocks()) {
      instructions.addAll(block.instructions());
    }
    return instructions;
  }

  /** A snapshot of the calls of this function. */
  public List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    for (Value user : users()) {
      if (user instanceof Call call && call.callee().equals(this)) {
        calls.add(call);
      }
    }
    return calls;
  }

  /**
   * Moves the blocks and the debug information of {@code source} to the end of this function. The
   * caller redirects the uses of the old parameters.
   */
  public void takeBodyOf(IrFunction source) {
    for (BasicBlock block : source.blocks()) {
      LLVMRemoveBasicBlockFromParent(block.ref);
      LLVMAppendExistingBasicBlock(ref, block.ref);
    }
    Metadata subprogram = source.subprogram();
    if (subprogram != null) {
      source.removeMetadata("dbg");
      setSubprogram(subprogram);
    }
  }

  public @Nullable Metadata subprogram() {
    return Metadata.ofNullable(context, LLVMGetSubprogram(ref));
  }

  public void setSubprogram(Metadata subprogram) {
    LLVMSetSubprogram(ref, subprogram.ref);
  }

  @Override
  public void erase() {
    LLVMDeleteFunction(ref);
  }
}
