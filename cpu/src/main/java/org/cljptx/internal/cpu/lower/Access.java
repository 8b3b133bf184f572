package org.cljptx.internal.cpu.lower;

import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * A read or a write of memory. A copy is a read and then a write, and an atomic update is a write.
 *
 * @param cause a load, a store, an atomic, or a call that copies or fills
 * @param pointer the virtual address, unless the access is to a variable on the stack
 * @param origin the pointer that it was indexed from, which names the object
 * @param size in bytes, an {@code i64}
 * @param real the address that is accessed
 * @param onStack the variable, if it is one of the {@link StackVariables}
 */
public record Access(
    Instruction cause,
    Value pointer,
    Value origin,
    Value size,
    int alignment,
    boolean write,
    Value real,
    @Nullable Variable onStack) {}
