package org.cljptx.internal.opencl.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Named values, in the one format of all that passes between our processes; {@code message.h} is
 * its twin and describes it. Names may repeat, and a value may itself be a message.
 */
public final class Message {
  private static final class Field {
    final String name;
    final byte[] value;

    Field(String name, byte[] value) {
      this.name = name;
      this.value = value;
    }
  }

  private final List<Field> fields = new ArrayList<>();

  /**
   * Reads what {@link #toBytes} made.
   *
   * @throws IllegalArgumentException if it is damaged
   */
  public static Message parse(byte[] bytes) {
    var message = new Message();
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    int start = 0;
    while (start < bytes.length) {
      int nameEnd = start;
      while (nameEnd < bytes.length && bytes[nameEnd] != 0) {
        nameEnd++;
      }
      int valueStart = nameEnd + 1 + Integer.BYTES;
      int size = valueStart < bytes.length ? in.getInt(nameEnd + 1) : -1;
      if (size < 0 || size >= bytes.length - valueStart || bytes[valueStart + size] != 0) {
        throw new IllegalArgumentException("a message is damaged");
      }
      message.add(
          new String(bytes, start, nameEnd - start, UTF_8),
          Arrays.copyOfRange(bytes, valueStart, valueStart + size));
      start = valueStart + size + 1;
    }
    return message;
  }

  public byte[] toBytes() {
    var out = new ByteArrayOutputStream();
    for (Field field : fields) {
      out.writeBytes(Values.text(field.name));
      out.writeBytes(Values.uint(field.value.length));
      out.writeBytes(field.value);
      out.write(0);
    }
    return out.toByteArray();
  }

  public Message add(String name, byte[] value) {
    fields.add(new Field(name, value));
    return this;
  }

  public Message add(String name, String text) {
    return add(name, text.getBytes(UTF_8));
  }

  public Message add(String name, long number) {
    return add(name, Long.toString(number));
  }

  public Message add(String name, Message nested) {
    return add(name, nested.toBytes());
  }

  /** Adds a field with no value if a condition holds. */
  public Message flag(String name, boolean holds) {
    return holds ? add(name, "") : this;
  }

  public Message addAll(Message other) {
    fields.addAll(other.fields);
    return this;
  }

  public boolean has(String name) {
    return !all(name).isEmpty();
  }

  /** Returns the first value of a name; a missing one is empty. */
  public byte[] bytes(String name) {
    List<byte[]> values = all(name);
    return values.isEmpty() ? new byte[0] : values.get(0);
  }

  public String text(String name) {
    return new String(bytes(name), UTF_8);
  }

  public long number(String name) {
    return Long.parseLong(text(name));
  }

  public Message nested(String name) {
    return parse(bytes(name));
  }

  public List<byte[]> all(String name) {
    List<byte[]> values = new ArrayList<>();
    for (Field field : fields) {
      if (field.name.equals(name)) {
        values.add(field.value);
      }
    }
    return values;
  }

  public List<String> allTexts(String name) {
    return all(name).stream().map(value -> new String(value, UTF_8)).toList();
  }

  public List<Message> allNested(String name) {
    return all(name).stream().map(Message::parse).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Message message && Arrays.equals(toBytes(), message.toBytes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toBytes());
  }
}
