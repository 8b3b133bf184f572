/** The CPU device: runs checked, JIT-compiled kernels, one work-group per core at a time. */
@NullMarked
package org.cljptx.internal.cpu;

import org.jspecify.annotations.NullMarked;
