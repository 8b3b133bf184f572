package org.cljptx.internal.opencl.platform;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;

/** The way to the session of {@code exec}. Each request has a connection of its own. */
public record SessionLink(Path socket) {
  public SocketChannel connect() throws IOException {
    return SocketChannel.open(UnixDomainSocketAddress.of(socket));
  }

  public Message ask(Message request) {
    try (SocketChannel channel = connect()) {
      return Connection.over(channel).ask(request);
    } catch (IOException e) {
      throw Status.OUT_OF_RESOURCES.because("exec has ended");
    }
  }
}
