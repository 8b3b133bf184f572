/** The checks across commands: what each did to a buffer, against the others and the mappings. */
@NullMarked
package org.cljptx.internal.cpu.commands;

import org.jspecify.annotations.NullMarked;
