package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Finds the objects that places designate, and reads and writes them. */
final class Places {
  /**
   * A place whose subexpressions have been evaluated.
   *
   * @param address that of the whole vector, if the place is lanes of one
   * @param lane the index of a lane that is chosen at run time
   */
  record Located(Place place, Address address, @Nullable Value lane) {}

  private final FunctionContext context;

  Places(FunctionContext context) {
    this.context = context;
  }

  Located locate(Place place) {
    if (place instanceof Place.Lanes lanes) {
      return new Located(place, accessed(lanes.vector()), null);
    }
    if (place instanceof Place.Lane lane) {
      Address vector = accessed(lane.vector());
      Value index = context.expressions.value(lane.index());
      context.module.marks.lane(lane.vector().type(), index);
      return new Located(place, vector, index);
    }
    return new Located(place, accessed(place), null);
  }

  /** The address of a place that is not lanes. */
  Address address(Place place) {
    return address(place, false);
  }

  /** The same for a place that is read or written, whose subscripts must therefore be in range. */
  Address accessed(Place place) {
    return address(place, true);
  }

  private Address address(Place place, boolean isAccessed) {
    QualType type = place.qualType();
    if (place instanceof Place.Variable variable) {
      return addressOf(variable.symbol(), variable.span());
    }
    if (place instanceof Place.Element element) {
      Address array = address(element.array(), isAccessed);
      Value index = context.expressions.value(element.index());
      if (isAccessed) {
        markSubscript(element, index);
      }
      return context.memory.element(array, type.type(), index).asPart(type, element.array().type());
    }
    if (place instanceof Place.Member member) {
      return addressOf(member, isAccessed);
    }
    if (place instanceof Place.Dereference dereference) {
      Expr pointer = dereference.pointer();
      Address target = target(pointer, type, isDeclared(dereference));
      return Address.of(target.pointer(), type, Math.min(target.alignment(), type.alignment()));
    }
    Place.Temporary temporary = (Place.Temporary) place;
    context.initializers.emit(temporary.symbol(), temporary.initializer());
    return context.frame.addressOf(temporary.symbol());
  }

  Value load(Located source) {
    Address address = source.address();
    if (source.place() instanceof Place.Lanes lanes) {
      Type vector = lanes.vector().type();
      return context.vectors.swizzle(context.memory.load(vector, address), vector, lanes.lanes());
    }
    if (source.place() instanceof Place.Lane lane) {
      Value index = requireNonNull(source.lane());
      return mayLiveInRegisters(address)
          ? context.builder.extractElement(
              context.memory.load(lane.vector().type(), address), index)
          : context.memory.load(lane.type(), context.memory.element(address, lane.type(), index));
    }
    return context.memory.load(source.place().type(), address);
  }

  void store(Value value, Located target) {
    if (target.place() instanceof Place.Lanes lanes) {
      storeLanes(value, lanes, target.address());
    } else if (target.place() instanceof Place.Lane lane) {
      storeLane(value, lane, target.address(), requireNonNull(target.lane()));
    } else {
      context.memory.store(value, target.place().type(), target.address());
    }
  }

  private void markSubscript(Place.Element element, Value index) {
    if (context.module.marks.areWanted()) {
      context.debug.moveTo(element.span());
      context.module.marks.subscript(element.array(), index);
    }
  }

  /**
   * What a pointer leads to. A cast promises the alignment of its type, unless it is made in place
   * from a packed member or the pointer {@link #leadsToDeclared leads to a declared object}.
   */
  private Address target(Expr pointer, QualType type, boolean isDeclared) {
    if (pointer instanceof Expr.AddressOf addressOf) {
      Address object = address(addressOf.place());
      return Address.of(object.pointer(), type, object.alignment());
    }
    if (pointer instanceof Expr.PointerOffset offset && !(offset.pointer() instanceof Expr.Null)) {
      Address base = target(offset.pointer(), type, isDeclared);
      Value index = context.expressions.value(offset.index());
      Value moved = context.arithmetic.offset(offset.type(), base.pointer(), index);
      return Address.of(moved, type, Math.min(base.alignment(), type.alignment()));
    }
    if (pointer instanceof Expr.Convert cast
        && cast.operand().type() instanceof PointerType from
        && !(cast.operand() instanceof Expr.Null)) {
      Address source = target(cast.operand(), from.pointee(), isDeclared);
      boolean isPacked = source.alignment() < from.pointee().alignment();
      int alignment = isDeclared || isPacked ? source.alignment() : type.alignment();
      return Address.of(context.conversions.convert(cast, source.pointer()), type, alignment);
    }
    // The idiom "&((T *)0)->member" counts from zero, whatever the bits of null.
    Value value =
        pointer instanceof Expr.Null
            ? context.constants.zero(context.types.value(pointer.type()))
            : context.expressions.value(pointer);
    return Address.of(value, type, type.alignment());
  }

  /** Whether a place is visibly within a variable or a member, whose declaration aligns it. */
  private static boolean isDeclared(Place place) {
    if (place instanceof Place.Element element) {
      return isDeclared(element.array());
    }
    return !(place instanceof Place.Dereference dereference)
        || leadsToDeclared(dereference.pointer());
  }

  /**
   * As in NVIDIA's compiler, arithmetic and {@code void *} hide the object. Programs rely on that
   * for wide accesses such as {@code *(float4 *)(tile + i)}.
   */
  private static boolean leadsToDeclared(Expr pointer) {
    if (pointer instanceof Expr.AddressOf addressOf) {
      return isDeclared(addressOf.place());
    }
    if (pointer instanceof Expr.PointerOffset offset) {
      return offset.isSubscript() && leadsToDeclared(offset.pointer());
    }
    return pointer instanceof Expr.Convert cast
        && cast.operand().type() instanceof PointerType from
        && !from.pointee().type().isVoid()
        && leadsToDeclared(cast.operand());
  }

  private Address addressOf(VariableSymbol variable, Span use) {
    if (variable.isAutomatic()) {
      return context.frame.addressOf(variable);
    }
    Value global = context.module.variables.request(variable, use);
    return Address.of(global, variable.type(), variable.alignment());
  }

  private Address addressOf(Place.Member member, boolean isAccessed) {
    Field field = member.field();
    Address address = context.memory.offset(address(member.base(), isAccessed), field.offset());
    if (field.offset() != 0) {
      address.pointer().setName(field.name());
    }
    return address.asPart(member.qualType(), member.base().type());
  }

  /** Writes each lane by itself, since other work-items may be writing the rest. */
  private void storeLanes(Value value, Place.Lanes target, Address vector) {
    VectorType type = (VectorType) target.vector().type();
    List<Value> values = context.vectors.split(value, target.type());
    for (int i = 0; i < values.size(); i++) {
      int lane = target.lanes().get(i);
      if (lane < type.length()) {
        Address address = context.memory.offset(vector, lane * type.element().size());
        context.memory.store(values.get(i), type.element(), address);
      }
    }
  }

  private void storeLane(Value value, Place.Lane target, Address vector, Value index) {
    if (mayLiveInRegisters(vector)) {
      Type type = target.vector().type();
      Value whole = context.memory.load(type, vector);
      context.memory.store(context.builder.insertElement(whole, value, index), type, vector);
    } else {
      Address address = context.memory.element(vector, target.type(), index);
      context.memory.store(value, target.type(), address);
    }
  }

  /** An address computed at run time would pin such a vector in memory. */
  private static boolean mayLiveInRegisters(Address vector) {
    return vector.space() == AddressSpace.PRIVATE && !vector.isVolatile();
  }
}
