/**
 * Decides which variants of a kernel to build, times them on a program's own launches, and keeps
 * the fastest. It launches nothing itself: {@code clj-ptx exec} and the runtime each bring a {@link
 * org.cljptx.internal.runtime.variants.LaunchSite}.
 */
@NullMarked
package org.cljptx.internal.runtime.variants;

import org.jspecify.annotations.NullMarked;
