/** The host program as the platform's process reaches it: its calls, memory and callbacks. */
@NullMarked
package org.cljptx.internal.opencl.host;

import org.jspecify.annotations.NullMarked;
