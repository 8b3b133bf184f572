/** Keeps programs clear of the faults of LLVM and ptxas (docs/workarounds.md). */
@NullMarked
package org.cljptx.internal.backend.workaround;

import org.jspecify.annotations.NullMarked;
