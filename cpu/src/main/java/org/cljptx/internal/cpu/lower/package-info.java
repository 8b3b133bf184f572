/**
 * Turns the linked IR of a program into checked code for the host. {@link
 * org.cljptx.internal.cpu.lower.HostLowering} lists the steps.
 */
@NullMarked
package org.cljptx.internal.cpu.lower;

import org.jspecify.annotations.NullMarked;
