/** Leaves LLVM's back end and ptxas no choice that could change a result (docs/optimizer.md). */
@NullMarked
package org.cljptx.internal.backend.settle;

import org.jspecify.annotations.NullMarked;
