package org.cljptx.test.differential;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.backend.GpuPasses;
import org.cljptx.internal.backend.pass.Row;
import org.cljptx.internal.backend.workaround.Workaround;
import org.cljptx.test.generator.Program;

/**
 * The passes without which a wrong result comes right.
 *
 * @param needed in the order in which they run
 */
record Blame(List<String> needed) {
  /** Switches off one pass at a time. */
  static Blame find(Program program, Candidate sound, Candidate faulty) {
    Outcome expected = sound.run(program);
    return new Blame(
        GpuPasses.table().rows().stream()
            .filter(Blame::canBeSpared)
            .map(Row::passName)
            .distinct()
            .filter(
                name ->
                    faulty.with(List.of("--disable-pass=" + name)).run(program).equals(expected))
            .toList());
  }

  /** Without some workarounds, LLVM would end this process. */
  private static boolean canBeSpared(Row row) {
    Workaround workaround = row.pass().getClass().getNestHost().getAnnotation(Workaround.class);
    return !row.isRequired()
        && (workaround == null || workaround.symptom() != Workaround.Symptom.ABORT);
  }

  /** The last, as those before it usually just bring the code into the form that it gets wrong. */
  Optional<String> guilty() {
    return needed.isEmpty() ? Optional.empty() : Optional.of(needed.get(needed.size() - 1));
  }

  @Override
  public String toString() {
    if (needed.isEmpty()) {
      return "no single pass that can be switched off is to blame";
    }
    List<String> earlier = needed.subList(0, needed.size() - 1);
    return "the guilty pass is "
        + guilty().orElseThrow()
        + (earlier.isEmpty() ? "" : "; the fault also needs " + String.join(", ", earlier));
  }
}
