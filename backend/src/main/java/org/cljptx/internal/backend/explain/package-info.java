/** The remarks on a kernel's speed (docs/explain.md). Nothing here changes the program. */
@NullMarked
package org.cljptx.internal.backend.explain;

import org.jspecify.annotations.NullMarked;
