/** Looks for false reports of the CPU device, and for faults that only Oclgrind finds. */
@NullMarked
package org.cljptx.test.checks;

import org.jspecify.annotations.NullMarked;
