package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.DebugInfoBuilder;
import org.cljptx.internal.llvm.DebugTypeBuilder;
import org.cljptx.internal.llvm.DebugTypeBuilder.Encoding;
import org.cljptx.internal.llvm.Metadata;

/** Describes types to a debugger. */
final class DebugTypes {
  private final DebugTypeBuilder builder;
  private final DebugSources sources;
  private final Map<RecordType, Metadata> records = new HashMap<>();

  DebugTypes(DebugTypeBuilder builder, DebugSources sources) {
    this.builder = builder;
    this.sources = sources;
  }

  Metadata of(QualType type) {
    Metadata described = of(type.type());
    QualType.Alias alias = type.alias();
    if (alias != null) {
      described = builder.typedef(alias.name(), described);
    }
    if (type.isVolatile()) {
      described = builder.volatileOf(described);
    }
    return type.isConst() ? builder.constOf(described) : described;
  }

  Metadata function(FunctionType function) {
    List<Metadata> parameters = new ArrayList<>();
    for (QualType parameter : function.parameters()) {
      parameters.add(of(parameter));
    }
    return builder.function(function.result().isVoid() ? null : of(function.result()), parameters);
  }

  /** The type of every function in line tables, which have no use for the real one. */
  Metadata unspecifiedFunction() {
    return builder.function(null, List.of());
  }

  private Metadata of(Type type) {
    if (type instanceof ScalarType scalar) {
      return builder.basic(scalar.toString(), scalar.size(), encoding(scalar));
    }
    if (type instanceof PointerType pointer) {
      Metadata pointee = pointer.pointee().type().isVoid() ? null : of(pointer.pointee());
      return builder.pointer(pointee, PointerType.SIZE, AddressClass.ofPointer(pointer.space()));
    }
    if (type instanceof ArrayType array) {
      return builder.array(of(array.element()), array.length(), array.size());
    }
    if (type instanceof RecordType record) {
      return record(record);
    }
    return builder.typedef(type.toString(), representation(type));
  }

  private Metadata representation(Type type) {
    if (type instanceof VectorType vector) {
      return builder.vector(of(vector.element()), vector.length(), vector.size());
    }
    if (type instanceof MatrixType matrix) {
      return representation(matrix.share());
    }
    return of(type instanceof AtomicType atomic ? atomic.value() : ScalarType.ULONG);
  }

  private Metadata record(RecordType record) {
    Metadata known = records.get(record);
    if (known != null) {
      return known;
    }
    // A member may point to the record itself, and until that is complete gets its placeholder.
    Metadata placeholder = builder.placeholder(record.name(), record.isUnion());
    records.put(record, placeholder);
    List<Metadata> members = new ArrayList<>();
    for (Field field : record.fields()) {
      var declaration =
          new DebugInfoBuilder.Declaration(
              field.name(), sources.line(field.span()), of(field.type()));
      members.add(
          builder.member(placeholder, declaration, field.offset(), field.type().type().size()));
    }
    Metadata complete =
        builder.complete(placeholder, record.name(), record.isUnion(), record.size(), members);
    records.put(record, complete);
    return complete;
  }

  private static Encoding encoding(ScalarType scalar) {
    return switch (scalar) {
      case BOOL -> Encoding.BOOLEAN;
      case CHAR -> Encoding.SIGNED_CHAR;
      case UCHAR -> Encoding.UNSIGNED_CHAR;
      case SHORT, INT, LONG, LONG_LONG, INT128 -> Encoding.SIGNED;
      case USHORT, UINT, ULONG, ULONG_LONG, UINT128 -> Encoding.UNSIGNED;
      case BFLOAT16, HALF, FLOAT, DOUBLE -> Encoding.FLOAT;
    };
  }
}
