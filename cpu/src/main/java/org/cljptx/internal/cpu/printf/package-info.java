/** The formatting of OpenCL C printf. It knows nothing of devices. */
@NullMarked
package org.cljptx.internal.cpu.printf;

import org.jspecify.annotations.NullMarked;
