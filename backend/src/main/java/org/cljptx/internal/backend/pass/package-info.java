/** What a pass is, the form of the table that orders them, and what runs it (docs/optimizer.md). */
@NullMarked
package org.cljptx.internal.backend.pass;

import org.jspecify.annotations.NullMarked;
