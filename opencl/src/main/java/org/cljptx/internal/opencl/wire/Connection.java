package org.cljptx.internal.opencl.wire;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/** Carries messages to and from another process. */
public final class Connection {
  private final InputStream in;
  private final OutputStream out;

  public Connection(InputStream in, OutputStream out) {
    this.in = new BufferedInputStream(in);
    this.out = out;
  }

  public static Connection over(SocketChannel socket) {
    return new Connection(Channels.newInputStream(socket), Channels.newOutputStream(socket));
  }

  public void send(Message message) throws IOException {
    byte[] bytes = message.toBytes();
    out.write(Values.uint(bytes.length));
    out.write(bytes);
    out.flush();
  }

  /** Waits for a message, and throws an {@link EOFException} if the other side has gone. */
  public Message receive() throws IOException {
    return Message.parse(read(Values.readUint(read(Integer.BYTES))));
  }

  public Message ask(Message request) throws IOException {
    send(request);
    return receive();
  }

  private byte[] read(int size) throws IOException {
    byte[] bytes = in.readNBytes(size);
    if (bytes.length < size) {
      throw new EOFException();
    }
    return bytes;
  }
}
