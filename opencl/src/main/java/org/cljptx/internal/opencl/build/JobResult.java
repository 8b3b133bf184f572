package org.cljptx.internal.opencl.build;

import java.util.List;
import org.cljptx.internal.opencl.variants.Subject;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.PtxProgram;

/** What came of a {@link Job}. */
public final class JobResult {
  /** Whether a job succeeded, and how it failed. */
  public enum Verdict {
    SUCCEEDED,
    REFUSED,
    INVALID_OPTIONS,
    /** The compiler failed. Unlike the others, this may not happen again. */
    CRASHED
  }

  private final Message fields;
  private final boolean cached;

  /** Wraps what {@link #fields} gave. */
  public JobResult(Message fields, boolean cached) {
    this.fields = fields;
    this.cached = cached;
  }

  public static JobResult failure(Verdict verdict, String log) {
    return of(verdict, log, new Message());
  }

  public static JobResult object(byte[] bitcode, String log) {
    return of(Verdict.SUCCEEDED, log, new Message().add("code", bitcode));
  }

  public static JobResult executable(PtxProgram program, String log) {
    Message rest =
        new Message().add("code", program.ptx()).add("answers", ExecutableAnswers.of(program));
    program.kernels().forEach(kernel -> rest.add("kernel", kernel.name()));
    Subject.allIn(program).forEach(subject -> rest.add("subject", subject.fields()));
    return of(Verdict.SUCCEEDED, log, rest);
  }

  /**
   * An executable for our own platform.
   *
   * @param encoded the program, in a form that only its maker needs to know
   * @param variableBytes the size of its variables in global memory
   */
  public static JobResult loadable(
      Message encoded, List<KernelDescription> kernels, long variableBytes, String log) {
    Message rest =
        new Message()
            .add("program", encoded)
            .add("answers", ExecutableAnswers.of(kernels, variableBytes));
    kernels.forEach(kernel -> rest.add("kernel", kernel.name()));
    return of(Verdict.SUCCEEDED, log, rest);
  }

  private static JobResult of(Verdict verdict, String log, Message rest) {
    return new JobResult(rest.add("verdict", verdict.name()).add("log", log), /* cached= */ false);
  }

  public Message fields() {
    return fields;
  }

  public Verdict verdict() {
    return Verdict.valueOf(fields.text("verdict"));
  }

  public boolean succeeded() {
    return verdict() == Verdict.SUCCEEDED;
  }

  boolean wasCached() {
    return cached;
  }

  public String log() {
    return fields.text("log");
  }

  /** The log's first error, which says in one line why the job failed. */
  public String reason() {
    List<String> lines = log().strip().lines().toList();
    return lines.stream()
        .filter(line -> line.contains("error"))
        .findFirst()
        .orElse(lines.isEmpty() ? "no reason was given" : lines.get(0));
  }

  /** PTX, or an object's bitcode. */
  public byte[] code() {
    return fields.bytes("code");
  }

  /** What {@link #loadable} was given. */
  public Message program() {
    return fields.nested("program");
  }

  public Message answers() {
    return fields.nested("answers");
  }

  public boolean hasSubjects() {
    return fields.has("subject");
  }

  public List<Subject> subjects() {
    return fields.allNested("subject").stream().map(Subject::new).toList();
  }

  List<String> kernels() {
    return fields.allTexts("kernel");
  }
}
