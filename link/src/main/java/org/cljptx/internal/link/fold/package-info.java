/** Works out, at every level, the constants without which a program cannot be compiled. */
@NullMarked
package org.cljptx.internal.link.fold;

import org.jspecify.annotations.NullMarked;
