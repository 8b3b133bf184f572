/** The CPU device's checks. Each is a plug-in over a few events: see {@link Checker}. */
@NullMarked
package org.cljptx.internal.cpu.check;

import org.jspecify.annotations.NullMarked;
