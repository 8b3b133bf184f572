package org.cljptx.internal.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.junit.jupiter.api.AfterEach;

/** The base of tests that write a function in IR, and ask about its values by name. */
public abstract class IrFixture {
  protected final IrContext context = new IrContext();

  @AfterEach
  void closeContext() {
    context.close();
  }

  /** The first function that some IR defines. */
  protected final IrFunction parse(String ir) {
    IrModule module = context.parse("test", ir.getBytes(UTF_8));
    module.verify();
    return module.definedFunctions().get(0);
  }

  protected static Instruction value(IrFunction function, String name) {
    return function.instructions().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
