package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.TypeDiagnostic.ATTRIBUTE_ARGUMENTS;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPACE_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPECIFIER_CONFLICT;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_NOT_ALLOWED;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.VectorType;

/**
 * Applies the attributes that change a type: {@code vector_size}, {@code ext_vector_type}, {@code
 * coop_mat} and {@code address_space}.
 */
final class TypeAttributes {
  private static final String VECTOR_SIZE = "vector_size";
  private static final String VECTOR_LENGTH = "ext_vector_type";

  static final Set<String> NAMES =
      Set.of(VECTOR_SIZE, VECTOR_LENGTH, MatrixAttribute.NAME, Attribute.ADDRESS_SPACE);

  /** The address spaces by NVPTX's numbers. Its generic one is that of an unqualified pointer. */
  private static final Map<Long, AddressSpace> SPACES =
      Map.of(
          0L, AddressSpace.UNSPECIFIED,
          1L, AddressSpace.GLOBAL,
          3L, AddressSpace.LOCAL,
          4L, AddressSpace.CONSTANT,
          5L, AddressSpace.PRIVATE);

  private final Context context;

  TypeAttributes(Context context) {
    this.context = context;
  }

  /**
   * The vector or matrix of {@code element} that some attributes ask for, or {@code element}
   * itself.
   */
  QualType vectorize(QualType element, List<Attribute> attributes) {
    QualType type = element;
    for (Attribute attribute : attributes) {
      boolean isVector =
          attribute.name().equals(VECTOR_SIZE) || attribute.name().equals(VECTOR_LENGTH);
      if (isVector && !type.type().isError()) {
        type = vectorOf(type, attribute);
      } else if (attribute.name().equals(MatrixAttribute.NAME) && !type.type().isError()) {
        type = MatrixAttribute.apply(context, type, attribute);
      }
    }
    return type;
  }

  /** A type in the address space that some attributes name, if they name one. */
  QualType place(QualType unplaced, List<Attribute> attributes) {
    QualType type = unplaced;
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(Attribute.ADDRESS_SPACE) && !type.type().isError()) {
        type = place(type, attribute);
      }
    }
    return type;
  }

  private QualType vectorOf(QualType element, Attribute attribute) {
    if (!(element.type() instanceof ScalarType lane) || lane == ScalarType.BOOL) {
      return context.invalidType(
          TYPE_NOT_ALLOWED, attribute.span(), element, "a vector's elements");
    }
    boolean isGnu = attribute.name().equals(VECTOR_SIZE);
    String wanted =
        isGnu ? "the size in bytes of 2, 3, 4, 8 or 16 elements" : "one of 2, 3, 4, 8 and 16";
    OptionalLong given = argument(attribute, wanted);
    if (given.isEmpty()) {
      return QualType.ERROR;
    }
    for (int length : VectorType.LENGTHS) {
      if (length * (isGnu ? lane.size() : 1) == given.getAsLong()) {
        QualType vector = element.withType(new VectorType(lane, length));
        return isGnu ? vector.named(QualType.Alias.ofGnuVector(vector.type().toString())) : vector;
      }
    }
    return refuse(attribute, wanted);
  }

  private QualType place(QualType type, Attribute attribute) {
    String wanted = "0 (generic), 1 (global), 3 (local), 4 (constant) or 5 (private)";
    OptionalLong number = argument(attribute, wanted);
    if (number.isEmpty()) {
      return QualType.ERROR;
    }
    AddressSpace space = SPACES.get(number.getAsLong());
    if (space == null) {
      return refuse(attribute, wanted);
    }
    if (type.type() instanceof FunctionType) {
      return context.invalidType(SPACE_NOT_ALLOWED, attribute.span(), "a function", space);
    }
    return space == AddressSpace.UNSPECIFIED ? type : place(type, space, attribute.span());
  }

  /** A type in an address space, unless it is already in another. */
  QualType place(QualType type, AddressSpace space, Span span) {
    return type.space() == AddressSpace.UNSPECIFIED || type.space() == space
        ? type.in(space)
        : context.invalidType(SPECIFIER_CONFLICT, span, space, type.space());
  }

  /** The only argument; empty after an error. */
  private OptionalLong argument(Attribute attribute, String wanted) {
    if (attribute.arguments().size() != 1) {
      refuse(attribute, wanted);
      return OptionalLong.empty();
    }
    return context
        .expressions()
        .integerConstant(attribute.arguments().get(0), "an attribute's argument");
  }

  private QualType refuse(Attribute attribute, String wanted) {
    return context.invalidType(ATTRIBUTE_ARGUMENTS, attribute.span(), attribute.name(), wanted);
  }
}
