package org.cljptx.internal.frontend.builtins;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/**
 * Names overloaded functions by the Itanium C++ ABI, as clang does for nvptx64.
 *
 * <p>Every compound type, once written, is a candidate for substitution: a repeat is written {@code
 * S_}, {@code S0_}, {@code S1_} and so on. The private and generic address spaces leave no trace in
 * the name, yet a type in one of them counts as a candidate of its own.
 */
public final class Mangler {
  private final StringBuilder out = new StringBuilder("_Z");

  /** Holds a {@link Type}, a {@link QualType} that has qualifiers, or an enumeration's name. */
  private final List<Object> candidates = new ArrayList<>();

  private Mangler() {}

  public static String mangle(String name, List<QualType> parameters) {
    Mangler mangler = new Mangler();
    mangler.writeName(name);
    for (QualType parameter : parameters) {
      mangler.writeUnqualified(parameter);
    }
    return (parameters.isEmpty() ? mangler.out.append('v') : mangler.out).toString();
  }

  private void writeQualified(QualType type) {
    if (type.type() instanceof ArrayType array) {
      writeArray(type, array);
      return;
    }
    if (type.equals(type.unqualified())) {
      writeUnqualified(type);
      return;
    }
    if (substitute(type)) {
      return;
    }
    if (type.space().number() != 0) {
      out.append("U3AS").append(type.space().number());
    }
    out.append(type.isRestrict() ? "r" : "")
        .append(type.isVolatile() ? "V" : "")
        .append(type.isConst() ? "K" : "");
    writeUnqualified(type);
    candidates.add(type);
  }

  /** An array's qualifiers are written on its elements. */
  private void writeArray(QualType type, ArrayType array) {
    if (substitute(type)) {
      return;
    }
    out.append('A').append(array.isComplete() ? Long.toString(array.length()) : "").append('_');
    writeQualified(type.qualify(array.element()));
    candidates.add(type);
  }

  private void writeUnqualified(QualType qualified) {
    QualType.Alias alias = qualified.alias();
    Type type = qualified.type();
    if (alias != null && alias.enumeration() != null) {
      if (!substitute(alias.name())) {
        writeName(alias.name());
        candidates.add(alias.name());
      }
    } else if (type instanceof ScalarType scalar) {
      out.append(code(scalar));
    } else if (type.isVoid()) {
      out.append('v');
    } else if (!substitute(type)) {
      writeCompound(type);
      candidates.add(type);
    }
  }

  private void writeCompound(Type type) {
    if (type instanceof VectorType vector) {
      out.append("Dv").append(vector.length()).append('_').append(code(vector.element()));
    } else if (type instanceof PointerType pointer) {
      out.append('P');
      writeQualified(pointer.pointee());
    } else if (type instanceof AtomicType atomic) {
      out.append("U7_Atomic").append(code(atomic.value()));
    } else if (type instanceof MatrixType matrix) {
      String shape = matrix.rows() + "x" + matrix.columns();
      writeName("coop_mat_" + matrix.element() + "_" + shape + "_" + matrix.use());
    } else if (type instanceof RecordType record) {
      writeName(record.name());
    } else if (type instanceof ImageType image) {
      String access =
          switch (image.access()) {
            case READ_ONLY -> "ro";
            case WRITE_ONLY -> "wo";
            case READ_WRITE -> "rw";
          };
      writeName(String.join("_", "ocl", image.shape().name().toLowerCase(Locale.ROOT), access));
    } else if (type == SpecialType.SAMPLER) {
      writeName("ocl_sampler");
    } else if (type == SpecialType.EVENT) {
      writeName("ocl_event");
    } else {
      // No other type is valid in a signature, so the checker has reported an error.
      writeName("invalid");
    }
  }

  private void writeName(String name) {
    out.append(name.length()).append(name);
  }

  /** Writes a reference to {@code candidate}, if it has been written before. */
  private boolean substitute(Object candidate) {
    int index = candidates.indexOf(candidate);
    if (index < 0) {
      return false;
    }
    out.append('S');
    if (index > 0) {
      out.append(Integer.toString(index - 1, Character.MAX_RADIX).toUpperCase(Locale.ROOT));
    }
    out.append('_');
    return true;
  }

  private static String code(ScalarType type) {
    return switch (type) {
      case BOOL -> "b";
      case CHAR -> "c";
      case UCHAR -> "h";
      case SHORT -> "s";
      case USHORT -> "t";
      case INT -> "i";
      case UINT -> "j";
      case LONG -> "l";
      case ULONG -> "m";
      case LONG_LONG -> "x";
      case ULONG_LONG -> "y";
      case INT128 -> "n";
      case UINT128 -> "o";
      case BFLOAT16 -> "DF16b";
      case HALF -> "Dh";
      case FLOAT -> "f";
      case DOUBLE -> "d";
    };
  }
}
