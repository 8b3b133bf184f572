package org.cljptx.internal.frontend.builtins;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.BuiltinTypes;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;

/** Turns a signature of the table, such as {@code float (size_t, global half *)}, into a type. */
final class SignatureReader {
  private final BuiltinTypes types = new BuiltinTypes(LanguageVersion.CL_3_0);

  FunctionType read(String signature) {
    int open = signature.indexOf('(');
    List<QualType> parameters = new ArrayList<>();
    for (String text : Words.split(signature.substring(open + 1, signature.length() - 1), ',')) {
      parameters.add(readType(text));
    }
    return new FunctionType(
        readType(signature.substring(0, open)).type(), List.copyOf(parameters), false);
  }

  /** Reads {@code qualifier... name}, perhaps followed by {@code *}. */
  private QualType readType(String text) {
    List<String> words = Words.split(text, ' ');
    boolean isPointer = words.remove("*");
    String name = words.remove(words.size() - 1);
    QualType type =
        name.equals("void")
            ? QualType.of(SpecialType.VOID)
            : requireNonNull(types.find(name), name);
    for (String qualifier : words) {
      type = qualify(type, qualifier);
    }
    return isPointer ? QualType.of(new PointerType(type)) : type;
  }

  private static QualType qualify(QualType type, String qualifier) {
    return switch (qualifier) {
      case "const" -> type.withConst();
      case "volatile" -> type.withVolatile();
      case "atomic" -> type.withType(new AtomicType((ScalarType) type.type()));
      case "private" -> type.in(AddressSpace.PRIVATE);
      case "generic" -> type.in(AddressSpace.GENERIC);
      case "global" -> type.in(AddressSpace.GLOBAL);
      case "local" -> type.in(AddressSpace.LOCAL);
      case "constant" -> type.in(AddressSpace.CONSTANT);
      case "read_only" -> withAccess(type, ImageType.Access.READ_ONLY);
      case "write_only" -> withAccess(type, ImageType.Access.WRITE_ONLY);
      case "read_write" -> withAccess(type, ImageType.Access.READ_WRITE);
      default -> throw new IllegalArgumentException(qualifier);
    };
  }

  private static QualType withAccess(QualType image, ImageType.Access access) {
    return image.withType(new ImageType(((ImageType) image.type()).shape(), access));
  }
}
