/** Compiles a folder of kernels for a Java build, and writes a class for each file. */
@NullMarked
package org.cljptx.internal.generate;

import org.jspecify.annotations.NullMarked;
