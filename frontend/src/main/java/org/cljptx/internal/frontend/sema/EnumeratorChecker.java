package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.TypeDiagnostic.ENUMERATOR_OUT_OF_RANGE;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.TypeSpecifier;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.ScalarType;

/** Gives enumerators their values, and an enumeration its type. */
final class EnumeratorChecker {
  private final Context context;

  EnumeratorChecker(Context context) {
    this.context = context;
  }

  /** Returns the narrowest type that holds every value: an unsigned one if none is negative. */
  ScalarType declare(List<TypeSpecifier.Enumerator> enumerators, boolean isPacked) {
    BigInteger least = BigInteger.ZERO;
    BigInteger greatest = BigInteger.ZERO;
    BigInteger next = BigInteger.ZERO;
    ScalarType written = ScalarType.INT;
    Map<Identifier, BigInteger> beyondInt = new LinkedHashMap<>();
    for (TypeSpecifier.Enumerator enumerator : enumerators) {
      if (enumerator.value() != null) {
        Expr value = context.expressions().value(enumerator.value());
        next = exactValue(value, next);
        written = value.type() instanceof ScalarType own && own.isInteger() ? own : ScalarType.INT;
      }
      ScalarType type = typeOf(next, written);
      next = type.wrap(next);
      least = least.min(next);
      greatest = greatest.max(next);
      Identifier name = enumerator.name();
      if (context.scopes().declare(name, new Binding.Enumerator(next, type, name.span()))
          && type != ScalarType.INT) {
        beyondInt.put(name, next);
      }
      next = next.add(BigInteger.ONE);
    }

    ScalarType holder = holderOf(least, greatest, isPacked);
    beyondInt.forEach(
        (name, value) ->
            context
                .scopes()
                .revise(name, new Binding.Enumerator(holder.wrap(value), holder, name.span())));
    return holder;
  }

  /** Declares the enumerators of {@code enum e : type}, which have that type, and returns it. */
  ScalarType declareAs(List<TypeSpecifier.Enumerator> enumerators, ScalarType type) {
    BigInteger next = BigInteger.ZERO;
    for (TypeSpecifier.Enumerator enumerator : enumerators) {
      if (enumerator.value() != null) {
        next = exactValue(context.expressions().value(enumerator.value()), next);
      }
      Identifier name = enumerator.name();
      if (!type.holds(next)) {
        context.report(ENUMERATOR_OUT_OF_RANGE, name.span(), next, type);
        next = type.wrap(next);
      }
      context.scopes().declare(name, new Binding.Enumerator(next, type, name.span()));
      next = next.add(BigInteger.ONE);
    }
    return type;
  }

  private BigInteger exactValue(Expr value, BigInteger afterError) {
    return context.expressions().exactConstant(value, "an enumerator's value").orElse(afterError);
  }

  private static ScalarType holderOf(BigInteger least, BigInteger greatest, boolean isPacked) {
    boolean isSigned = least.signum() < 0;
    ScalarType holder = ScalarType.integer(isPacked ? Byte.BYTES : Integer.BYTES, isSigned);
    while (!holder.isWide() && !(holder.holds(least) && holder.holds(greatest))) {
      holder = ScalarType.integer(2 * holder.size(), isSigned);
    }
    return holder;
  }

  /**
   * An enumerator is an int where that holds it. Any other has the type in which it was written, or
   * a wider one, until the list ends and it takes that of the enumeration.
   */
  private static ScalarType typeOf(BigInteger value, ScalarType written) {
    return Stream.concat(
            Stream.of(ScalarType.INT, written),
            EnumSet.range(ScalarType.INT, ScalarType.LONG_LONG).stream())
        .filter(type -> type.holds(value))
        .findFirst()
        .orElse(ScalarType.ULONG_LONG);
  }
}
