package org.cljptx.internal.frontend.sema;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.MatrixProduct;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;

/**
 * Builds the calls of the library functions behind the matrix operations that involve the whole
 * sub-group. One function serves all shapes, so it takes each matrix by the address of a temporary.
 *
 * @param span that of the operation
 */
record MatrixLibrary(Span span) {
  /** {@code stride} is a {@code ulong} number of bytes, and {@code layout} a {@code uint}. */
  Expr load(MatrixType type, Expr pointer, Expr layout, Expr stride) {
    Place.Temporary result = blank(type);
    return giving(result, transfer("load", result, pointer, layout, stride));
  }

  Expr store(Expr matrix, Expr pointer, Expr layout, Expr stride) {
    return transfer("store", Conversions.materialize(matrix), pointer, layout, stride);
  }

  Expr multiplyAdd(MatrixProduct product, Expr a, Expr b, Expr c, boolean saturates) {
    var sums = (MatrixType) c.type();
    Place.Temporary result = Conversions.materialize(c);
    Expr call =
        call(
            "mul_add_" + product.a() + "_" + product.b() + "_" + product.c(),
            address(Conversions.materialize(a)),
            address(Conversions.materialize(b)),
            address(result),
            number(sums.rows()),
            number(sums.columns()),
            number(((MatrixType) a.type()).columns()),
            number(saturates ? 1 : 0));
    return giving(result, call);
  }

  /**
   * Moves {@code elements}, which are spread as those of {@code from}, to their places in {@code
   * to}.
   */
  Expr redistribute(Expr elements, MatrixType from, MatrixType to) {
    Place.Temporary result = blank(to);
    Expr call =
        call(
            "redistribute_" + bitsOf(to),
            address(result),
            address(Conversions.materialize(elements)),
            number(to.share().length()),
            number(to.run()),
            number(from.run()));
    return giving(result, call);
  }

  private Expr transfer(String verb, Place matrix, Expr pointer, Expr layout, Expr stride) {
    var type = (MatrixType) matrix.type();
    AddressSpace space = ((PointerType) pointer.type()).space();
    return call(
        verb + "_" + bitsOf(type) + "_" + space.name().toLowerCase(Locale.ROOT),
        Conversions.convert(pointer, PointerType.to(SpecialType.VOID, space)),
        address(matrix),
        layout,
        stride,
        number(type.rows()),
        number(type.columns()),
        number(type.use().number()));
  }

  private static ScalarType bitsOf(MatrixType type) {
    return ScalarType.integer(type.element().size(), false);
  }

  private Place.Temporary blank(MatrixType type) {
    return Conversions.materialize(MatrixOperators.zero(type, span));
  }

  private Expr giving(Place.Temporary result, Expr call) {
    Expr value = new Expr.Load(new Place.Variable(result.symbol(), span), span);
    return new Expr.Sequence(List.of(new Stmt.Evaluate(call, span)), value, span);
  }

  private Expr address(Place place) {
    return new Expr.AddressOf(place, new PointerType(place.qualType()), span);
  }

  private Expr number(long value) {
    return Conversions.integer(value, ScalarType.UINT, span);
  }

  private Expr call(String operation, Expr... arguments) {
    List<QualType> parameters = new ArrayList<>();
    for (Expr argument : arguments) {
      parameters.add(QualType.of(argument.type()));
    }
    String name = "__coop_mat_" + operation;
    var type = new FunctionType(SpecialType.VOID, parameters, false);
    var function = new FunctionSymbol(name, name, type, Linkage.EXTERNAL, Span.NONE);
    return new Expr.Call(function, List.of(arguments), span);
  }
}
