/**
 * The functions of the OpenCL API, as our own platform does them. Each is a method of the same
 * name, whose parameters {@link org.cljptx.internal.opencl.api.Dispatcher} fills from the call.
 */
@NullMarked
package org.cljptx.internal.opencl.api;

import org.jspecify.annotations.NullMarked;
