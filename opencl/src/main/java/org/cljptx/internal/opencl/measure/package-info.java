/** What a run did: its programs, its kernels' times and the data that it read back. */
@NullMarked
package org.cljptx.internal.opencl.measure;

import org.jspecify.annotations.NullMarked;
