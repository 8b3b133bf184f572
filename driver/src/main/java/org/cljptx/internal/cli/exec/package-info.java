/** {@code clj-ptx exec} and {@code clj-ptx cache}. */
@NullMarked
package org.cljptx.internal.cli.exec;

import org.jspecify.annotations.NullMarked;
