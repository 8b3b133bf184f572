/** What both devices need of the kernel ABI: signatures, images and {@code printf}. */
@NullMarked
package org.cljptx.internal.link.abi;

import org.jspecify.annotations.NullMarked;
