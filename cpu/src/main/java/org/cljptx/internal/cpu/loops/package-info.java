/**
 * Compiles a kernel for the CPU device with no checks: plain addresses, and loops over work-items
 * between barriers, which LLVM vectorises.
 */
@NullMarked
package org.cljptx.internal.cpu.loops;

import org.jspecify.annotations.NullMarked;
