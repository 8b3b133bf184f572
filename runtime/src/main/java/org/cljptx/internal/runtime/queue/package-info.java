/** Orders commands and follows their progress, for the Java API and the OpenCL platform alike. */
@NullMarked
package org.cljptx.internal.runtime.queue;

import org.jspecify.annotations.NullMarked;
