package org.cljptx.internal.generate;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.program.ElementType;
import org.cljptx.program.StructType.Member;

/** The Java record of a struct or a vector. Arrays of any rank become flat ones. */
final class RecordSource {
  private final JavaTypes types;
  private final List<String> components = new ArrayList<>();
  private final List<String> reads = new ArrayList<>();
  private final List<String> writes = new ArrayList<>();

  private RecordSource(JavaTypes types) {
    this.types = types;
  }

  static String of(ElementType type, JavaTypes types) {
    var source = new RecordSource(types);
    JavaNames names =
        new JavaNames()
            .reserve(JavaNames.OBJECT_METHODS)
            .reserve(types.names())
            .reserve(List.of("read", "write"));
    for (Member member : JavaTypes.components(type)) {
      source.add(member, names.claim(member.name()));
    }
    return source.text(type);
  }

  private void add(Member member, String name) {
    ElementType type = member.type();
    String java = types.name(type);
    String at = member.offset() == 0 ? "at" : "at + " + member.offset();
    boolean isBytes = !JavaTypes.isRecord(type) && !JavaTypes.isPrimitive(type);
    if (isBytes || !member.dimensions().isEmpty()) {
      String place = "bytes, " + at + ", " + (isBytes ? member.size() : member.count());
      components.add(java + "[] " + name);
      reads.add(types.layout(type) + ".read(" + place + ")");
      writes.add(types.layout(type) + ".write(this." + name + ", " + place + ");");
    } else if (JavaTypes.isRecord(type)) {
      components.add(java + " " + name);
      reads.add(java + ".read(bytes, " + at + ")");
      writes.add("this." + name + ".write(bytes, " + at + ");");
    } else {
      String suffix = java.equals("byte") ? "" : JavaNames.typeName(java, "");
      components.add(java + " " + name);
      reads.add("bytes.get" + suffix + "(" + at + ")");
      writes.add("bytes.put" + suffix + "(" + at + ", this." + name + ");");
    }
  }

  private String text(ElementType type) {
    String name = types.name(type);
    String nameInC = JavaTypes.nameInC(type);
    return """
    /** %2$s: %3$s bytes on a device. */
    %4$s {
      public static final Layout<%1$s[]> LAYOUT =
          Layout.of("%5$s", %3$s, %1$s[]::new, %1$s::read, %1$s::write);

      private static %1$s read(ByteBuffer bytes, int at) {
    %6$s;
      }

      private void write(ByteBuffer bytes, int at) {
    %7$s
      }
    }
    """
        .formatted(
            name,
            nameInC.isEmpty()
                ? "A type with no name"
                : "{@code " + JavaNames.comment(nameInC) + "}",
            type.size(),
            Lists.call("public record " + name, components),
            nameInC,
            Lists.indent(Lists.indent(Lists.call("return new " + name, reads))),
            Lists.indent(Lists.indent(String.join("\n", writes))));
  }
}
