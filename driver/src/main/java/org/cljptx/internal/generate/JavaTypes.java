package org.cljptx.internal.generate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.program.TypeNames;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;
import org.cljptx.program.StructType;
import org.cljptx.program.StructType.Member;

/** The Java types of one generated class: primitives, and a record for each struct and vector. */
final class JavaTypes {
  /** The JVM allows a method 255 words of parameters, {@code this} among them. */
  static final int MOST_WORDS = 254;

  private static final List<String> LANES = List.of("x", "y", "z", "w");

  private final Map<ElementType, String> records = new LinkedHashMap<>();

  private final Set<String> taken = new HashSet<>();

  JavaTypes(Collection<String> reserved) {
    taken.addAll(reserved);
  }

  /** Gives the type a record if it needs one, and so the types of its members. */
  void declare(ElementType type, String fallbackName) {
    if (!isRecord(type) || records.containsKey(type)) {
      return;
    }
    String name = JavaNames.typeName(nameInC(type), JavaNames.typeName(fallbackName, "Struct"));
    // Records become files, and some file systems ignore case.
    while (taken.stream().anyMatch(name::equalsIgnoreCase)) {
      name += "_";
    }
    taken.add(name);
    records.put(type, name);
    components(type).forEach(member -> declare(member.type(), member.name()));
  }

  Map<ElementType, String> records() {
    return records;
  }

  /** The names of all types, which a variable of the same name would hide. */
  Set<String> names() {
    return taken;
  }

  /** A record or a primitive; {@code byte} for a type that is known only by its size. */
  String name(ElementType type) {
    return records.getOrDefault(type, primitive(type.scalar().orElse(ScalarType.CHAR)));
  }

  /** The expression that gives the {@code Layout} of {@link #name}. */
  String layout(ElementType type) {
    return isRecord(type)
        ? name(type) + ".LAYOUT"
        : "Layout." + name(type).toUpperCase(Locale.ROOT);
  }

  static boolean isRecord(ElementType type) {
    return type.width() > 1
        || (type.struct().isPresent() && type.size() > 0 && type.size() <= Integer.MAX_VALUE);
  }

  static String nameInC(ElementType type) {
    return type.struct()
        .map(StructType::name)
        .orElseGet(() -> TypeNames.of(type.scalar().orElseThrow(), type.width()));
  }

  /** A record has the struct's bytes alone if its members overlap, or are too many for Java. */
  static List<Member> components(ElementType type) {
    if (type.struct().isEmpty()) {
      return lanes(type.scalar().orElseThrow(), type.width());
    }
    StructType struct = type.struct().get();
    List<Member> members = struct.members().stream().filter(each -> each.size() > 0).toList();
    int words =
        members.stream()
            .mapToInt(each -> each.dimensions().isEmpty() ? words(each.type()) : 1)
            .sum();
    return struct.overlaps() || words > MOST_WORDS
        ? List.of(new Member("bytes", 0, ElementType.opaque(type.size()), List.of()))
        : members;
  }

  static boolean isPrimitive(ElementType type) {
    return type.scalar().isPresent() && type.width() == 1;
  }

  static int words(ElementType type) {
    return isPrimitive(type) && type.size() == Long.BYTES ? 2 : 1;
  }

  static String primitive(ScalarType type) {
    return switch (type) {
      case CHAR, UCHAR -> "byte";
      case SHORT, USHORT, HALF, BFLOAT16 -> "short";
      case INT, UINT -> "int";
      case LONG, ULONG -> "long";
      case FLOAT -> "float";
      case DOUBLE -> "double";
    };
  }

  private static List<Member> lanes(ScalarType scalar, int width) {
    List<Member> lanes = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      String name = width <= LANES.size() ? LANES.get(i) : "s" + Integer.toHexString(i);
      lanes.add(new Member(name, (long) i * scalar.size(), ElementType.of(scalar, 1), List.of()));
    }
    return lanes;
  }
}
