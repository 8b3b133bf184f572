/** Compiles for other programs: in worker processes that may crash, behind a cache on disk. */
@NullMarked
package org.cljptx.internal.service;

import org.jspecify.annotations.NullMarked;
