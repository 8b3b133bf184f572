/** The Maven plugin. */
@NullMarked
package org.cljptx.internal.maven;

import org.jspecify.annotations.NullMarked;
