/**
 * Finds uses of uninitialised values, in the manner of MemorySanitizer (Stepanov and Serebryany,
 * 2015): generated code carries a shadow beside each value and each byte of memory.
 */
@NullMarked
package org.cljptx.internal.cpu.check.unset;

import org.jspecify.annotations.NullMarked;
