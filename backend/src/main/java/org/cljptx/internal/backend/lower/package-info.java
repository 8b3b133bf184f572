/** Lowers a program to what each loader and the target expect (docs/abi.md). */
@NullMarked
package org.cljptx.internal.backend.lower;

import org.jspecify.annotations.NullMarked;
