/** The objects of our own OpenCL platform, over the runtime's devices and queues. */
@NullMarked
package org.cljptx.internal.opencl.platform;

import org.jspecify.annotations.NullMarked;
