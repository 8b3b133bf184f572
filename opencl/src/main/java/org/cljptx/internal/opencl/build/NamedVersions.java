package org.cljptx.internal.opencl.build;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cljptx.internal.opencl.wire.Values;

/** An array of {@code cl_name_version}, in which a device lists its extensions or its features. */
public final class NamedVersions {
  private static final int NAME_BYTES = 64;
  private static final int ENTRY_BYTES = Integer.BYTES + NAME_BYTES;
  private static final int MAJOR_SHIFT = 22;
  private static final int MINOR_SHIFT = 12;

  private final ByteArrayOutputStream entries = new ByteArrayOutputStream();

  public NamedVersions() {}

  NamedVersions(byte[] entries) {
    this.entries.writeBytes(entries);
  }

  /** Returns a {@code cl_version}. */
  public static int version(int major, int minor) {
    return major << MAJOR_SHIFT | minor << MINOR_SHIFT;
  }

  public NamedVersions add(String name, int major) {
    return add(name, major, 0);
  }

  public NamedVersions add(String name, int major, int minor) {
    entries.writeBytes(Values.uint(version(major, minor)));
    entries.writeBytes(Arrays.copyOf(Values.text(name), NAME_BYTES));
    return this;
  }

  public List<String> names() {
    byte[] bytes = toBytes();
    List<String> names = new ArrayList<>();
    for (int end = ENTRY_BYTES; end <= bytes.length; end += ENTRY_BYTES) {
      names.add(Values.readText(Arrays.copyOfRange(bytes, end - NAME_BYTES, end)));
    }
    return names;
  }

  public byte[] toBytes() {
    return entries.toByteArray();
  }
}
