package org.cljptx.internal.backend.pass;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.cljptx.program.KernelDescription;

/**
 * The remarks that are wanted. Equal options print alike.
 *
 * @param kernels the names of those to explain, or none for all
 * @param groupSize up to three sizes, for kernels that require none; or none, to have them guessed
 */
public record RemarkOptions(
    Set<Remark.Topic> topics, Set<String> kernels, List<Integer> groupSize) {
  public static final RemarkOptions NONE = new RemarkOptions(Set.of(), Set.of(), List.of());

  public RemarkOptions {
    topics = Collections.unmodifiableSet(new TreeSet<>(topics));
    kernels = Collections.unmodifiableSet(new TreeSet<>(kernels));
    groupSize = List.copyOf(groupSize);
  }

  public boolean covers(KernelDescription kernel) {
    return !topics.isEmpty() && (kernels.isEmpty() || kernels.contains(kernel.name()));
  }
}
