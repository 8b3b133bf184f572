/** Mends, before and after the back end, what it would get wrong. */
@NullMarked
package org.cljptx.internal.backend.ptx;

import org.jspecify.annotations.NullMarked;
