package org.cljptx.internal.opencl.wire;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/** Carries messages to and from another process. */
public final class Connection {
  /** Printable text reads as a size of at least this, and so is refused rather than awaited. */
  private static final int TOO_MANY_BYTES = 1 << 29;

  private final InputStream in;
  private final OutputStream out;

  public Connection(InputStream in, OutputStream out) {
    this.in = new BufferedInputStream(in);
    this.out = out;
  }

  public static Connection over(SocketChannel socket) {
    return new Connection(Channels.newInputStream(socket), Channels.newOutputStream(socket));
  }

  /** Leads to a made-up process, which ignores what it is sent and always says the same. */
  public static Connection scripted(Message reply) {
    byte[] framed = framed(reply);
    var replies =
        new ByteArrayInputStream(framed) {
          @Override
          public synchronized int read(byte[] target, int offset, int length) {
            pos %= count;
            return super.read(target, offset, length);
          }
        };
    return new Connection(replies, OutputStream.nullOutputStream());
  }

  private static byte[] framed(Message message) {
    byte[] bytes = message.toBytes();
    byte[] whole = new byte[Integer.BYTES + bytes.length];
    Values.buffer(whole).putInt(bytes.length).put(bytes);
    return whole;
  }

  /** Writes once, as each write may wake the other side. */
  public void send(Message message) throws IOException {
    out.write(framed(message));
    out.flush();
  }

  /**
   * Waits for a message.
   *
   * @throws EOFException if the other side has gone
   * @throws ProtocolException if it sends something else
   */
  public Message receive() throws IOException {
    int size = Values.readUint(read(Integer.BYTES));
    if (size < 0 || size >= TOO_MANY_BYTES) {
      throw new ProtocolException("a message is stray text, or has 512 MiB or more");
    }
    try {
      return Message.parse(read(size));
    } catch (IllegalArgumentException damage) {
      throw new ProtocolException(damage.getMessage());
    }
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
