/** OpenCL's program API: what each build does, and what devices and programs answer to queries. */
@NullMarked
package org.cljptx.internal.opencl.build;

import org.jspecify.annotations.NullMarked;
