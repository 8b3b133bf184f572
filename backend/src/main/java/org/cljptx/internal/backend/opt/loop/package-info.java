/** The rewrites of loops: unrolling, versioning and strength reduction. */
@NullMarked
package org.cljptx.internal.backend.opt.loop;

import org.jspecify.annotations.NullMarked;
