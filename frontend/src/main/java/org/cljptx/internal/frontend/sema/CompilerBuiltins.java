package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.TypeDiagnostic.LONG_LONG_BUILTIN;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Primitive;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** The {@code __builtin_*} functions of GCC and clang that OpenCL programs use. */
final class CompilerBuiltins {
  private static final String PREFIX = "__builtin_";

  /** Those that are no calls, because they take types or may give an object. */
  private static final Set<String> KEYWORDS =
      Set.of("offsetof", "types_compatible_p", "astype", "convertvector", "choose_expr");

  /** Those that are the device library's functions under C's names, with {@code f} for float. */
  private static final Set<String> MATHS =
      Set.of(
          "acos",
          "asin",
          "atan",
          "atan2",
          "cbrt",
          "ceil",
          "copysign",
          "cos",
          "cosh",
          "exp",
          "exp2",
          "fabs",
          "floor",
          "fma",
          "fmax",
          "fmin",
          "fmod",
          "hypot",
          "log",
          "log10",
          "log2",
          "pow",
          "rint",
          "round",
          "sin",
          "sinh",
          "sqrt",
          "tan",
          "tanh",
          "trunc");

  private interface Rule {
    Expr check(CallSite site);
  }

  private CompilerBuiltins() {}

  static boolean exists(String name) {
    return ruleFor(name) != null
        || (name.startsWith(PREFIX) && KEYWORDS.contains(name.substring(PREFIX.length())));
  }

  /** Null if the call is not of a compiler built-in. */
  static @Nullable Expr check(CallSite site) {
    Rule rule = ruleFor(site.name());
    return rule == null ? null : rule.check(site);
  }

  private static @Nullable Rule ruleFor(String fullName) {
    if (!fullName.startsWith(PREFIX)) {
      return null;
    }
    String name = fullName.substring(PREFIX.length());
    return switch (name) {
      case "expect" ->
          primitive(Primitive.EXPECT, ScalarType.LONG, ScalarType.LONG, ScalarType.LONG);
      case "assume" -> CompilerBuiltins::assume;
      case "unreachable" -> primitive(Primitive.UNREACHABLE, SpecialType.VOID);
      case "trap" -> primitive(Primitive.TRAP, SpecialType.VOID);
      case "bswap16", "bswap32", "bswap64" ->
          primitive(Primitive.BYTE_SWAP, widthIn(name), widthIn(name));
      case "bitreverse8", "bitreverse16", "bitreverse32", "bitreverse64" ->
          primitive(Primitive.BIT_REVERSE, widthIn(name), widthIn(name));
      case "rotateleft8", "rotateleft16", "rotateleft32", "rotateleft64" ->
          primitive(Primitive.ROTATE_LEFT, widthIn(name), widthIn(name), widthIn(name));
      case "rotateright8", "rotateright16", "rotateright32", "rotateright64" ->
          primitive(Primitive.ROTATE_RIGHT, widthIn(name), widthIn(name), widthIn(name));
      case "popcount", "popcountl", "popcountll" -> count(Primitive.POPULATION_COUNT, name);
      case "clz", "clzs", "clzl", "clzll" -> count(Primitive.LEADING_ZEROS, name);
      case "ctz", "ctzs", "ctzl", "ctzll" -> count(Primitive.TRAILING_ZEROS, name);
      case "ffs", "ffsl", "ffsll" -> site -> findFirstSet(site, name);
      case "parity", "parityl", "parityll" ->
          site ->
              apply(BinaryOperator.BIT_AND, count(Primitive.POPULATION_COUNT, name).check(site), 1);
      case "abs" -> primitive(Primitive.ABSOLUTE, ScalarType.INT, ScalarType.INT);
      case "labs" -> primitive(Primitive.ABSOLUTE, ScalarType.LONG, ScalarType.LONG);
      case "llabs" -> primitive(Primitive.ABSOLUTE, ScalarType.LONG_LONG, ScalarType.LONG_LONG);
      case "add_overflow" -> site -> GenericBuiltins.overflow(site, Primitive.CHECKED_ADD);
      case "sub_overflow" -> site -> GenericBuiltins.overflow(site, Primitive.CHECKED_SUBTRACT);
      case "mul_overflow" -> site -> GenericBuiltins.overflow(site, Primitive.CHECKED_MULTIPLY);
      case "shufflevector" -> GenericBuiltins::shuffle;
      case "assume_aligned" -> site -> hint(site, 2, /* givesPointer= */ true);
      case "prefetch" -> site -> hint(site, 1, /* givesPointer= */ false);
      case "memcpy" -> site -> memory(site, Primitive.MEMORY_COPY);
      case "memmove" -> site -> memory(site, Primitive.MEMORY_MOVE);
      case "memset" -> site -> memory(site, Primitive.MEMORY_SET);
      case "inf", "huge_val" -> infinity(ScalarType.DOUBLE);
      case "inff", "huge_valf" -> infinity(ScalarType.FLOAT);
      case "nan" -> site -> nan(site, ScalarType.DOUBLE);
      case "nanf" -> site -> nan(site, ScalarType.FLOAT);
      case "constant_p" -> CompilerBuiltins::isConstant;

      case "isnan", "isinf", "isfinite", "isnormal", "signbit" ->
          site -> library(site, name, site.arguments());
      default -> maths(name);
    };
  }

  /** The unsigned type whose width ends a name such as {@code bswap32}. */
  private static ScalarType widthIn(String name) {
    return ScalarType.integer(Integer.parseInt(name.replaceAll("\\D", "")) / Byte.SIZE, false);
  }

  private static Rule primitive(Primitive primitive, Type result, Type... parameters) {
    return site -> {
      List<Expr> arguments = site.passAs(List.of(parameters));
      return arguments == null
          ? site.invalid()
          : new Expr.PrimitiveCall(primitive, arguments, result, site.span());
    };
  }

  private static Rule count(Primitive primitive, String name) {
    ScalarType type = countedType(name);
    return site -> {
      if (type.isWide()) {
        String narrow = site.name().substring(0, site.name().length() - 1);
        site.context().report(LONG_LONG_BUILTIN, site.span(), site.name(), narrow);
      }
      return Conversions.convert(primitive(primitive, type, type).check(site), ScalarType.INT);
    };
  }

  private static ScalarType countedType(String name) {
    if (name.endsWith("l")) {
      return name.endsWith("ll") ? ScalarType.ULONG_LONG : ScalarType.ULONG;
    }
    return name.endsWith("zs") ? ScalarType.USHORT : ScalarType.UINT;
  }

  /** One more than the trailing zeros, of which 0 has as many as the type has bits. */
  private static Expr findFirstSet(CallSite site, String name) {
    Expr zeros = count(Primitive.TRAILING_ZEROS, name).check(site);
    return apply(
        BinaryOperator.REMAINDER,
        apply(BinaryOperator.ADD, zeros, 1),
        countedType(name).bits() + 1);
  }

  private static Expr apply(BinaryOperator operator, Expr left, int right) {
    Span span = left.span();
    return left.type().isError()
        ? left
        : new Expr.Binary(
            operator,
            left,
            Conversions.integer(right, ScalarType.INT, span),
            false,
            ScalarType.INT,
            span);
  }

  /** A hint about a pointer, which is safe to drop; its further arguments are constants. */
  private static Expr hint(CallSite site, int leastArguments, boolean givesPointer) {
    if (site.arguments().size() < leastArguments) {
      site.reportArgumentCount(leastArguments);
      return site.invalid();
    }
    if (!(site.argument(0).type() instanceof PointerType pointer)) {
      return site.refuse(0, "a pointer");
    }
    for (Expr argument : site.arguments().subList(1, site.arguments().size())) {
      site.context().expressions().integerConstant(argument, "a hint");
    }
    return Conversions.convert(
        site.argument(0),
        givesPointer ? PointerType.to(SpecialType.VOID, pointer.space()) : SpecialType.VOID);
  }

  /** An assumption is never evaluated, so one that has effects is dropped. */
  private static Expr assume(CallSite site) {
    Expr call = primitive(Primitive.ASSUME, SpecialType.VOID, ScalarType.BOOL).check(site);
    return !call.type().isError() && Operands.haveEffects(site.argument(0))
        ? new Expr.Nothing(site.span())
        : call;
  }

  private static Rule infinity(ScalarType type) {
    return site ->
        site.hasArguments(0)
            ? new Expr.FloatConstant(Double.POSITIVE_INFINITY, type, site.span())
            : site.invalid();
  }

  /** A quiet NaN, whose payload a string may give as a number. */
  private static Expr nan(CallSite site, ScalarType type) {
    if (!site.hasArguments(1)) {
      return site.invalid();
    }
    long payload;
    try {
      payload =
          Long.decode(Objects.requireNonNullElse(ConstantEvaluator.text(site.argument(0)), ""));
    } catch (NumberFormatException noPayload) {
      payload = 0;
    }
    long quiet = FloatFormats.toBits(Double.NaN, type);
    long bits = quiet | (payload & (Long.lowestOneBit(quiet) - 1));
    return new Expr.FloatConstant(FloatFormats.fromBits(bits, type), type, site.span());
  }

  private static Expr memory(CallSite site, Primitive primitive) {
    if (!site.hasArguments(3)) {
      return site.invalid();
    }
    if (!(site.argument(0).type() instanceof PointerType target)
        || target.space() == AddressSpace.CONSTANT) {
      return site.refuse(0, "a pointer to writable memory");
    }
    Type second = primitive == Primitive.MEMORY_SET ? ScalarType.UCHAR : site.argument(1).type();
    if (primitive != Primitive.MEMORY_SET && !(second instanceof PointerType)) {
      return site.refuse(1, "a pointer");
    }
    return primitive(primitive, SpecialType.VOID, target, second, ScalarType.ULONG).check(site);
  }

  private static Expr isConstant(CallSite site) {
    if (!site.hasArguments(1)) {
      return site.invalid();
    }
    Constant value = ConstantEvaluator.evaluate(site.argument(0));
    boolean isKnown =
        value != null && (!(value instanceof Constant.Address address) || isLiteral(address));
    return Conversions.integer(isKnown ? 1 : 0, ScalarType.INT, site.span());
  }

  private static boolean isLiteral(Constant.Address address) {
    return address.base() != null && address.base().name().isEmpty() && address.offset() == 0;
  }

  private static @Nullable Rule maths(String name) {
    boolean isFloat = name.endsWith("f");
    String function = isFloat ? name.substring(0, name.length() - 1) : name;
    if (!MATHS.contains(function)) {
      return null;
    }
    ScalarType type = isFloat ? ScalarType.FLOAT : ScalarType.DOUBLE;
    return site -> {
      List<Expr> arguments = site.passAs(Collections.nCopies(site.arguments().size(), type));
      return arguments == null ? site.invalid() : library(site, function, arguments);
    };
  }

  private static Expr library(CallSite site, String function, List<Expr> arguments) {
    List<FunctionSymbol> overloads = site.context().builtinFunctions().overloads(function);
    return Overloads.call(site.redirect(function, arguments), List.of(), overloads);
  }
}
