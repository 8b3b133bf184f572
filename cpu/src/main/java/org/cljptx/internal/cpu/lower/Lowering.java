package org.cljptx.internal.cpu.lower;

import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;

/** The program that is being instrumented, and the tools to do it. */
public record Lowering(
    IrModule module, IrBuilder builder, SupportCalls support, Variables variables) {}
