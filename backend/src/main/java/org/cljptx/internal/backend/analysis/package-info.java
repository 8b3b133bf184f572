/** Answers the optimiser's questions on IR: uniformity, trip counts, ranges and alignment. */
@NullMarked
package org.cljptx.internal.backend.analysis;

import org.jspecify.annotations.NullMarked;
