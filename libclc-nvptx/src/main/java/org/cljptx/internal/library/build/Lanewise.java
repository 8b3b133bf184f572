package org.cljptx.internal.library.build;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.builtins.Mangler;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.Type;

/** An overload that works lane by lane, and the narrower overloads that it can be made of. */
record Lanewise(Builtin builtin, Piece single, Piece pair) {

  /** An overload whose operands all have the same number of lanes, with private pointers. */
  record Piece(String symbol, FunctionType type, int lanes) {}

  static Lanewise of(Builtin builtin) {
    // A conversion's name holds the type of its result.
    Type result = builtin.type().result();
    String pairName =
        builtin.name().replace("convert_" + result, "convert_" + withLanes(result, 2));
    return new Lanewise(
        builtin,
        piece(requireNonNull(builtin.scalarName()), builtin.type(), 1),
        piece(pairName, builtin.type(), 2));
  }

  int lanes() {
    return builtin.type().result().lanes();
  }

  private static Piece piece(String name, FunctionType whole, int lanes) {
    List<QualType> parameters =
        whole.parameters().stream()
            .map(parameter -> QualType.of(withLanes(parameter.type(), lanes)))
            .toList();
    FunctionType type = new FunctionType(withLanes(whole.result(), lanes), parameters, false);
    return new Piece(Mangler.mangle(name, parameters), type, lanes);
  }

  private static Type withLanes(Type type, int lanes) {
    if (type instanceof PointerType pointer) {
      return PointerType.to(withLanes(pointer.pointee().type(), lanes), AddressSpace.PRIVATE);
    }
    return requireNonNull(type.laneType()).withLanes(lanes);
  }
}
