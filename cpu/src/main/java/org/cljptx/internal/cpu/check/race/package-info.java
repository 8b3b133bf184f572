/**
 * Finds data races: pairs of accesses that do not happen one before the other.
 *
 * <p>Each granule of shared memory has a shadow that holds {@linkplain Stamps stamps} of earlier
 * accesses. Native code compares them, and knows the order that barriers give. Only for a pair that
 * barriers leave unordered does it ask Java, which knows of {@linkplain Releases releases}.
 */
@NullMarked
package org.cljptx.internal.cpu.check.race;

import org.jspecify.annotations.NullMarked;
