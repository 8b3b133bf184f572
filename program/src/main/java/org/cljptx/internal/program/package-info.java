/** The stored forms of a compiled program. */
@NullMarked
package org.cljptx.internal.program;

import org.jspecify.annotations.NullMarked;
