package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;

/** The function that calls a kernel with the arguments of the running launch. */
record KernelEntry(KernelDescription description, IrFunction kernel, String symbol) {
  /** Each argument's place in the block of arguments, then the block's size. */
  List<Integer> argumentOffsets() {
    List<Integer> offsets = new ArrayList<>();
    long end = 0;
    for (KernelParameter parameter : description.parameters()) {
      long start = DataLayout.alignUp(end, parameter.alignment());
      offsets.add(Math.toIntExact(start));
      end = start + parameter.size();
    }
    offsets.add(Math.toIntExact(end));
    return offsets;
  }

  void define(IrModule module, int argumentsId) {
    IrContext context = module.context();
    IrTypes types = context.types();
    Constants constants = context.constants();
    IrFunction entry = module.addFunction(symbol, types.function(types.voidType(), List.of()));
    IrBuilder builder = context.newBuilder();
    builder.positionAtEnd(entry.appendBlock(""));
    List<Integer> offsets = argumentOffsets();
    List<Value> arguments = new ArrayList<>();
    for (Argument parameter : kernel.parameters()) {
      Value slot = constants.i64(VirtualAddress.of(argumentsId) + offsets.get(arguments.size()));
      arguments.add(
          parameter.attributes().has("byval")
              ? constants.intToPointer(slot, parameter.type())
              : builder.load(parameter.type(), constants.intToPointer(slot, types.pointer(0)), 1));
    }
    builder.call(kernel, arguments);
    builder.returnVoid();
  }
}
