package org.cljptx.internal.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.variants.Subject;
import org.cljptx.internal.opencl.wire.Message;

/**
 * How some PTX was made, so that variants of its kernels can be made in the same way.
 *
 * @param headers as in {@link Product}
 */
record Origin(Task task, Map<String, String> headers, List<Subject> subjects) {
  static Origin from(Message message) {
    List<Subject> subjects = new ArrayList<>();
    message.allNested("subject").forEach(subject -> subjects.add(new Subject(subject)));
    return new Origin(Task.from(message.nested("task")), Product.headersIn(message), subjects);
  }

  Message toMessage() {
    Message message = new Message().add("task", task.toMessage());
    subjects.forEach(subject -> message.add("subject", subject.fields()));
    return Product.addHeaders(message, headers);
  }
}
