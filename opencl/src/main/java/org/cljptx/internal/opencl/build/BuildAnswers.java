package org.cljptx.internal.opencl.build;

import java.util.Arrays;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;

/** All that a program answers on one device after a step. The library looks queries up in it. */
final class BuildAnswers {
  private static final String VERBOSE = "-cl-nv-verbose";

  private BuildAnswers() {}

  /** An empty log is left to the driver, which may have ptxas's remarks. */
  static Message executable(JobResult result, String options) {
    Message answers =
        common(Cl.BUILD_SUCCESS, Cl.PROGRAM_BINARY_TYPE_EXECUTABLE, options)
            .add("executable", options.contains(VERBOSE) ? VERBOSE : "")
            .add("binary", Arrays.copyOf(result.code(), result.code().length + 1))
            .addAll(result.answers());
    return result.log().isEmpty() ? answers : withLog(answers, result.log());
  }

  static Message archive(Archive archive, int status, String options, String log) {
    return withLog(common(status, archive.binaryType(), options), log)
        .add("binary", archive.toBytes());
  }

  static Message failure(String options, String log) {
    return withLog(common(Cl.BUILD_ERROR, Cl.PROGRAM_BINARY_TYPE_NONE, options), log);
  }

  private static Message common(int status, int binaryType, String options) {
    return new Message()
        .add("build/" + Cl.PROGRAM_BUILD_STATUS, Values.uint(status))
        .add("build/" + Cl.PROGRAM_BINARY_TYPE, Values.uint(binaryType))
        .add("build/" + Cl.PROGRAM_BUILD_OPTIONS, Values.text(options));
  }

  private static Message withLog(Message answers, String log) {
    return answers.add("build/" + Cl.PROGRAM_BUILD_LOG, Values.text(log));
  }
}
