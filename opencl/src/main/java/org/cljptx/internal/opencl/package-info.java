/**
 * The Java side of {@code clj-ptx exec}: runs a program, and serves the library that is loaded into
 * it.
 */
@NullMarked
package org.cljptx.internal.opencl;

import org.jspecify.annotations.NullMarked;
