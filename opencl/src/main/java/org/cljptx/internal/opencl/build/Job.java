package org.cljptx.internal.opencl.build;

import java.util.List;
import org.cljptx.internal.opencl.wire.Message;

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
    List<String> hiddenMacros,
    Target target) {
  /** What is to load the result. */
  public enum Target {
    NVIDIA_OPENCL,
    CUDA,
    CPU
  }

  public static Job from(Message message) {
    return new Job(
        Step.valueOf(message.text("step")),
        message.allNested("unit").stream().map(Unit::new).toList(),
        message.text("options"),
        message.text("directory"),
        message.text("architecture"),
        message.allTexts("hidden"),
        Target.valueOf(message.text("target")));
  }

  public Message toMessage() {
    Message message =
        new Message()
            .add("step", step.name())
            .add("options", options)
            .add("directory", directory)
            .add("architecture", architecture)
            .add("target", target.name());
    units.forEach(unit -> message.add("unit", unit.fields()));
    hiddenMacros.forEach(macro -> message.add("hidden", macro));
    return message;
  }

  /** Does jobs, for any number of threads at once. */
  public interface Compiler {
    JobResult compile(Job job);

    /** Gets ready, as jobs are likely to come. */
    void prepare();
  }
}
