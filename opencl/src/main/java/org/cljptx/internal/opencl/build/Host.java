package org.cljptx.internal.opencl.build;

import java.io.IOException;
import java.util.List;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/** A host's thread that waits in a call that builds, and does what we say; see {@code build.c}. */
final class Host {
  /** The driver's status and log. */
  record Outcome(int status, String log) {}

  private final Connection connection;

  Host(Connection connection) {
    this.connection = connection;
  }

  /** Gives the program its answers for each device of the call, and loads any PTX in them. */
  Outcome adopt(List<Message> answers) throws IOException {
    Message order = new Message().add("action", "adopt");
    answers.forEach(forDevice -> order.add("answers", forDevice));
    return ask(order);
  }

  /** Has NVIDIA's compiler do the step. */
  Outcome fallBack() throws IOException {
    return ask(new Message().add("action", "fall-back"));
  }

  /** Lets the call return. */
  void finish(int status) throws IOException {
    connection.send(new Message().add("action", "return").add("status", status));
  }

  private Outcome ask(Message order) throws IOException {
    Message reply = connection.ask(order);
    return new Outcome((int) reply.number("status"), reply.text("log"));
  }
}
