/** PTX, parsed into functions and instructions that rules can rewrite. */
@NullMarked
package org.cljptx.internal.backend.ptx;

import org.jspecify.annotations.NullMarked;
