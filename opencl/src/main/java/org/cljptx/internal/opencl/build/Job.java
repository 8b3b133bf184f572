package org.cljptx.internal.opencl.build;

import java.util.List;

/**
 * Work for the compiler.
 *
 * @param units one source; or, to link, any number of compiled ones
 * @param options as the host gave them to this step
 * @param directory the host's working directory
 * @param hiddenMacros the extension macros to leave undefined
 */
public record Job(
    Step step,
    List<Unit> units,
    String options,
    String directory,
    String architecture,
    List<String> hiddenMacros) {
  /** Does jobs, for any number of threads at once. */
  public interface Compiler {
    JobResult compile(Job job);

    /** Gets ready, as jobs are likely to come. */
    void prepare();
  }
}
