/** Native memory, for the modules that call LLVM or CUDA through JavaCPP. */
@NullMarked
package org.cljptx.internal.memory;

import org.jspecify.annotations.NullMarked;
