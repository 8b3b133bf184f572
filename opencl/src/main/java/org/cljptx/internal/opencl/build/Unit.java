package org.cljptx.internal.opencl.build;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.opencl.wire.Message;

/**
 * One source of a program, as the host gave it. {@code fallback.c} reads its fields too.
 *
 * @param fields the source, its options and embedded headers and, once compiled, its bitcode
 */
public record Unit(Message fields) {
  /** Embedded headers lie in a folder of their own, as they precede those of {@code -I}. */
  public static final String EMBEDDED = "<headers>";

  public static Unit of(Message request) {
    var fields = new Message();
    List<byte[]> headers = request.all("header");
    List<byte[]> names = request.all("header-name");
    for (int i = 0; i < headers.size(); i++) {
      fields.add("header-name", names.get(i)).add("header", headers.get(i));
    }
    return new Unit(
        fields.add("source", request.bytes("source")).add("options", request.bytes("options")));
  }

  /** Records the name that a line directive gives the source. */
  public Unit withFile(String file) {
    return new Unit(new Message().addAll(fields).add("file", file));
  }

  public String file() {
    return fields.text("file");
  }

  public Unit withBitcode(byte[] bitcode) {
    return new Unit(new Message().addAll(fields).add("bitcode", bitcode));
  }

  public Unit withoutBitcode() {
    return of(fields).withFile(file());
  }

  public byte[] source() {
    return fields.bytes("source");
  }

  public String options() {
    return fields.text("options");
  }

  public byte[] bitcode() {
    return fields.bytes("bitcode");
  }

  /** Returns the embedded headers by name. Of two with one name, OpenCL uses the first. */
  public Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    List<String> names = fields.allTexts("header-name");
    List<byte[]> texts = fields.all("header");
    for (int i = 0; i < names.size(); i++) {
      headers.putIfAbsent(names.get(i), SourceFile.decode(names.get(i), texts.get(i)).text());
    }
    return headers;
  }
}
