/** The rewrites of floating-point operations and maths functions (docs/maths.md). */
@NullMarked
package org.cljptx.internal.backend.opt.maths;

import org.jspecify.annotations.NullMarked;
