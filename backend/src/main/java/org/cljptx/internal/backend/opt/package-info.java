/** The optimisations that work on whole functions (docs/optimizer.md). */
@NullMarked
package org.cljptx.internal.backend.opt;

import org.jspecify.annotations.NullMarked;
