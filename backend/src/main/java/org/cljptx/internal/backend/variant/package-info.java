/** Compiles a kernel for some of its launches, with the same results (docs/optimizer.md). */
@NullMarked
package org.cljptx.internal.backend.variant;

import org.jspecify.annotations.NullMarked;
