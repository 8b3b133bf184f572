/** Connects the launches in a program's processes to the tuners of their kernels. */
@NullMarked
package org.cljptx.internal.opencl.variants;

import org.jspecify.annotations.NullMarked;
