/** Takes a linked module to PTX: lowers the ABI, optimises and emits. */
@NullMarked
package org.cljptx.internal.backend;

import org.jspecify.annotations.NullMarked;
