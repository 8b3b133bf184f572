/** Answers questions on IR that hold on any device: calls, control flow, loops and effects. */
@NullMarked
package org.cljptx.internal.link.analysis;

import org.jspecify.annotations.NullMarked;
