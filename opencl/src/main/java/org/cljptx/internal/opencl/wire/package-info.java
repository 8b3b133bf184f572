/** The messages that pass between processes, and OpenCL's values as bytes. */
@NullMarked
package org.cljptx.internal.opencl.wire;

import org.jspecify.annotations.NullMarked;
