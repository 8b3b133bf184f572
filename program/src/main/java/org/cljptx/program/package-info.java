/** Compiled programs and the descriptions of their kernels: what a compilation hands a runtime. */
@NullMarked
package org.cljptx.program;

import org.jspecify.annotations.NullMarked;
