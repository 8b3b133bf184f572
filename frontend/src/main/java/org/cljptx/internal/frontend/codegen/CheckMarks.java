package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.MetadataFactory;
import org.cljptx.internal.llvm.Value;

/**
 * Tells the CPU device's checks what the source knows and IR does not. A mark on a value is a
 * {@code freeze} of it with metadata, so the module means the same to a reader that ignores marks.
 */
final class CheckMarks {
  private final IrBuilder builder;
  private final MetadataFactory metadata;
  private final boolean areWanted;

  CheckMarks(IrBuilder builder, IrContext context, boolean areWanted) {
    this.builder = builder;
    this.metadata = context.metadata();
    this.areWanted = areWanted;
  }

  boolean areWanted() {
    return areWanted;
  }

  /** What a variable holds before it is assigned. */
  Value unset(IrType type, String variable) {
    return mark(type.context().constants().undef(type), "clj.unset", metadata.string(variable));
  }

  void divisor(Value divisor) {
    if (areWanted() && divisor.asInteger().orElse(0) == 0) {
      mark(divisor, "clj.divisor");
    }
  }

  void lane(Type vector, Value index) {
    if (areWanted) {
      subscript(index, ((VectorType) vector).length(), "a vector");
    }
  }

  /** Marks an index that could leave its array and yet stay inside an object. */
  void subscript(Place indexed, Value index) {
    if (!areWanted()) {
      return;
    }
    if (indexed.type() instanceof ArrayType array) {
      // A member of one element is the old spelling of a flexible array.
      if (indexed instanceof Place.Member member && array.length() > 1) {
        subscript(index, array.length(), "member array '" + member.field().name() + "'");
      } else if (indexed instanceof Place.Element || indexed instanceof Place.Dereference) {
        subscript(index, array.length(), "a row");
      }
    }
  }

  /** Says which bytes of a copied record are not padding, as the start and end of each run. */
  void members(Instruction copy, Type record) {
    if (areWanted()) {
      List<Metadata> bounds = new ArrayList<>();
      for (ValueBytes.Run run : ValueBytes.of(record)) {
        bounds.add(metadata.i64(run.start()));
        bounds.add(metadata.i64(run.end()));
      }
      copy.setMetadata("clj.members", metadata.node(bounds));
    }
  }

  private void subscript(Value index, long length, String what) {
    long known = index.asInteger().orElse(-1);
    if (length > 0 && (known < 0 || known >= length)) {
      mark(index, "clj.subscript", metadata.i64(length), metadata.string(what));
    }
  }

  private Value mark(Value value, String kind, Metadata... facts) {
    Instruction mark = (Instruction) builder.freeze(value);
    mark.setMetadata(kind, metadata.node(facts));
    return mark;
  }
}
