/**
 * Reads modules, checks them and merges them with the device library, as llvm-link does. Start at
 * {@link org.cljptx.internal.link.merge.Linker}.
 */
@NullMarked
package org.cljptx.internal.link;

import org.jspecify.annotations.NullMarked;
