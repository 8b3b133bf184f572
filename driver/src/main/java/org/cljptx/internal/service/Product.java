package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.wire.Message;

/**
 * A task's result, with what it depends on besides the task.
 *
 * @param headers for each path where a header was looked for, the digest of its text; "" for none
 * @param repeatable whether the same task and headers would give the same result
 */
record Product(JobResult result, Map<String, String> headers, boolean repeatable) {
  static Product crash(String reason) {
    String log = "internal error: " + reason + "\n";
    return new Product(JobResult.failure(JobResult.Verdict.CRASHED, log), Map.of(), false);
  }

  boolean isCrash() {
    return result.verdict() == JobResult.Verdict.CRASHED;
  }

  static String digest(Optional<String> header) {
    return header.map(text -> Digests.of(text.getBytes(UTF_8))).orElse("");
  }

  static Product from(Message message, boolean cached) {
    return new Product(
        new JobResult(message.nested("result"), cached),
        headersIn(message),
        message.has("repeatable"));
  }

  static Map<String, String> headersIn(Message message) {
    Map<String, String> headers = new LinkedHashMap<>();
    for (Message header : message.allNested("header")) {
      headers.put(header.text("path"), header.text("digest"));
    }
    return headers;
  }

  Message toMessage() {
    return addHeaders(
        new Message().add("result", result.fields()).flag("repeatable", repeatable), headers);
  }

  static Message addHeaders(Message message, Map<String, String> headers) {
    headers.forEach(
        (path, digest) ->
            message.add("header", new Message().add("path", path).add("digest", digest)));
    return message;
  }

  /** Tells whether the compiler would find the same headers now. */
  boolean isCurrent(Path directory) {
    FileAccess disk = FileAccess.disk(directory);
    try {
      for (Map.Entry<String, String> header : headers.entrySet()) {
        Optional<SourceFile> file = Optional.ofNullable(disk.read(header.getKey()));
        if (!digest(file.map(SourceFile::text)).equals(header.getValue())) {
          return false;
        }
      }
      return true;
    } catch (IOException unreadable) {
      return false;
    }
  }
}
