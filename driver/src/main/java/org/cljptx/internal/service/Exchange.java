package org.cljptx.internal.service;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.ProtocolException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.jspecify.annotations.Nullable;

/** Carries several requests over a connection at once. A reply has its request's ticket. */
final class Exchange {
  private final Connection connection;
  private final Map<String, CompletableFuture<Message>> awaited = new HashMap<>();
  private long tickets;
  private @Nullable IOException end;

  Exchange(Connection connection) {
    this.connection = connection;
  }

  /** The other side. It keeps reading while it answers, so it returns once the asker has gone. */
  static void serve(Connection asker, Executor threads, UnaryOperator<Message> answer) {
    try {
      while (true) {
        Message request = asker.receive();
        threads.execute(
            () -> send(asker, request.text("ticket"), answer.apply(request.nested("body"))));
      }
    } catch (IOException ended) {
      // Nobody is left to answer.
    }
  }

  private static void send(Connection connection, String ticket, Message body) {
    try {
      synchronized (connection) {
        connection.send(new Message().add("ticket", ticket).add("body", body));
      }
    } catch (IOException ended) {
      // The reading thread sees it too.
    }
  }

  /** Throws what has ended the connection, as {@link Connection#receive} does. */
  Message ask(Message request) throws IOException {
    var reply = new CompletableFuture<Message>();
    send(connection, enrol(reply), request);
    try {
      return reply.join();
    } catch (CompletionException e) {
      throw (IOException) requireNonNull(e.getCause());
    }
  }

  private synchronized String enrol(CompletableFuture<Message> reply) throws IOException {
    if (end != null) {
      throw end;
    }
    String ticket = Long.toString(tickets++);
    awaited.put(ticket, reply);
    return ticket;
  }

  /** Runs until the connection ends. */
  void deliverReplies() {
    try {
      while (true) {
        deliver(connection.receive());
      }
    } catch (IOException e) {
      failAll(e);
    }
  }

  private synchronized void deliver(Message reply) throws ProtocolException {
    CompletableFuture<Message> asker = awaited.remove(reply.text("ticket"));
    if (asker == null) {
      throw new ProtocolException("a message answers no request");
    }
    asker.complete(reply.nested("body"));
  }

  private synchronized void failAll(IOException cause) {
    end = cause;
    awaited.values().forEach(asker -> asker.completeExceptionally(cause));
    awaited.clear();
  }
}
