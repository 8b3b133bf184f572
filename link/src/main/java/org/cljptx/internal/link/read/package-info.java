/** Reads {@code .bc} and {@code .ll} inputs, which may be damaged. */
@NullMarked
package org.cljptx.internal.link.read;

import org.jspecify.annotations.NullMarked;
