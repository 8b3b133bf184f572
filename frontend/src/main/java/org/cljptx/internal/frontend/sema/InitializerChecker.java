package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.ARRAY_NEEDS_BRACES;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.DESIGNATOR_MISMATCH;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.DESIGNATOR_OUT_OF_RANGE;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.EXCESS_ELEMENTS;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.FLEXIBLE_INITIALIZER;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.NEEDS_OWN_BRACES;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.NOT_CONSTANT;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.STRING_TOO_LONG;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.cljptx.internal.frontend.ast.Designator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.InitializerSyntax;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.diag.TypeDiagnostic;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * Resolves an initialiser to stores at byte offsets, by C99 6.7.8. Each list in braces has one
 * cursor; an aggregate whose own braces are left out takes its items from the enclosing cursor.
 * Local and static objects share this, and differ only in what they do with the stores.
 */
final class InitializerChecker {
  /** The stores, and the object's type with any missing array length filled in. */
  record Result(QualType type, List<Initializer.Store> stores) {
    Initializer initializer() {
      return new Initializer(
          stores, type.type().isAggregate() ? ConstantEvaluator.data(stores) : null);
    }

    /** The object's bytes; null after an error. */
    @Nullable StaticData requireConstant(Context context) {
      return ConstantEvaluator.data(
          stores,
          value -> {
            if (!value.type().isError()) {
              context.report(NOT_CONSTANT, value.span());
            }
          });
    }
  }

  /** The parts of an aggregate, from {@code first} to {@code last}, that a designator names. */
  private record Range(long first, long last) {}

  private final Context context;
  private final StoreMap stores = new StoreMap();
  private boolean hasTooMany;

  /** The distances back to the elements for which range designators repeat the current item. */
  private long[] repeats = {0};

  private InitializerChecker(Context context) {
    this.context = context;
  }

  static Result check(Context context, QualType type, InitializerSyntax syntax) {
    return check(context, type, new InitialValue(syntax, null));
  }

  static Result check(Context context, QualType type, InitialValue initial) {
    InitializerChecker checker = new InitializerChecker(context);
    long length = checker.whole(type.type(), initial);
    if (checker.hasTooMany) {
      return new Result(QualType.ERROR, List.of());
    }
    QualType completed = type;
    if (type.type() instanceof ArrayType array && !array.isComplete()) {
      completed =
          length < 0 ? QualType.ERROR : type.withType(new ArrayType(array.element(), length));
    }
    if (completed.type().isComplete()
        && completed.type().size() > Limits.INITIALIZED_BYTES
        && !checker.stores.areAllZero()) {
      context.report(
          TypeDiagnostic.TYPE_TOO_LARGE,
          initial.syntax().span(),
          "initialised object",
          Limits.INITIALIZED_BYTES);
      return new Result(QualType.ERROR, List.of());
    }
    return new Result(completed, checker.stores.inOrder());
  }

  /** Returns the number of elements initialised, or -1 after an error that leaves it unknown. */
  private long whole(Type type, InitialValue initial) {
    InitializerSyntax syntax = initial.syntax();
    if (!(type instanceof ArrayType) && (!type.isComplete() || type.isError())) {
      return -1;
    }
    if (syntax instanceof InitializerSyntax.Braces braces) {
      return braces(type, 0, braces);
    }
    Expression.StringLiteral string = stringFor(type, syntax);
    if (string != null) {
      return string((ArrayType) type, 0, string);
    }
    Expr value = initial.value(context, type);
    if (!(type instanceof ArrayType)) {
      store(type, 0, value);
    } else if (!value.type().isError()) {
      context.report(ARRAY_NEEDS_BRACES, syntax.span());
    }
    return -1;
  }

  private long braces(Type type, long offset, InitializerSyntax.Braces braces) {
    repeat(offset, at -> stores.clear(at, type));
    InitializerCursor cursor = new InitializerCursor(context, braces.items(), repeats);
    if (!cursor.hasItem()) {
      if (!type.isAggregate()) {
        store(type, offset, Conversions.integer(0, ScalarType.INT, braces.span()));
      }
      return 0;
    }
    if (type instanceof VectorType vector) {
      store(type, offset, vector(vector, braces));
      return 1;
    }
    Expression.StringLiteral string =
        cursor.designator() == null ? stringFor(type, cursor.syntax()) : null;
    long length = 1;
    if (string != null) {
      length = string((ArrayType) type, offset, string);
      cursor.advance();
    } else if (type.isAggregate()) {
      length = parts(type, offset, cursor, /* ownsBraces= */ true);
    } else {
      part(type, offset, cursor);
    }
    if (cursor.hasItem()) {
      skipExcess(type, cursor);
    }
    return length;
  }

  /** Initialises parts of an aggregate from the cursor; returns one more than the highest index. */
  private long parts(Type type, long offset, InitializerCursor cursor, boolean ownsBraces) {
    repeat(offset, at -> stores.open(at, type));
    long length = 0;
    long next = 0;
    while (cursor.hasItem()) {
      Designator designator = cursor.designator();
      boolean isFull = next >= capacity(type);
      if (designator != null ? cursor.isAtItemStart() && !ownsBraces : isFull && !ownsBraces) {
        break;
      }
      if (designator == null && isFull) {
        skipExcess(type, cursor);
        continue;
      }
      Range range =
          designator == null ? new Range(next, next) : designate(type, designator, cursor);
      if (range == null) {
        repeats = cursor.repeats();
        cursor.advance();
        continue;
      }
      if (type instanceof ArrayType array) {
        elements(array.element().type(), offset, range, cursor);
      } else {
        member((RecordType) type, offset, (int) range.first(), cursor);
      }
      if (designator != null) {
        // Further items go on from the last element of a range alone.
        repeats = cursor.repeats();
      }
      boolean isUnion = type instanceof RecordType record && record.isUnion();
      next = isUnion ? capacity(type) : range.last() + 1;
      length = Math.max(length, next);
    }
    return length;
  }

  private static long capacity(Type aggregate) {
    if (aggregate instanceof ArrayType array) {
      return array.isComplete()
          ? array.length()
          : Limits.TYPE_BYTES / Math.max(array.element().type().size(), 1);
    }
    return ((RecordType) aggregate).fields().size();
  }

  private void member(RecordType record, long offset, int index, InitializerCursor cursor) {
    Field field = record.fields().get(index);
    if (!field.type().type().isComplete()) {
      context.report(FLEXIBLE_INITIALIZER, cursor.syntax().span());
      cursor.advance();
      return;
    }
    if (record.isUnion()) {
      repeat(offset, at -> stores.activate(record, at, index));
    }
    part(field.type().type(), offset + field.offset(), cursor);
  }

  private void elements(Type element, long offset, Range range, InitializerCursor cursor) {
    long count = range.last() - range.first() + 1;
    if (count > 1 && hasRoom(count, cursor.syntax().span())) {
      repeats =
          Arrays.stream(repeats)
              .flatMap(
                  back ->
                      LongStream.range(0, count).map(i -> back + (count - 1 - i) * element.size()))
              .toArray();
    }
    part(element, offset + range.last() * element.size(), cursor);
  }

  private void repeat(long offset, LongConsumer change) {
    for (long back : repeats) {
      change.accept(offset - back);
    }
  }

  /** Initialises one part, and moves the cursor past at least one item. */
  private void part(Type type, long offset, InitializerCursor cursor) {
    Designator designator = cursor.designator();
    InitializerSyntax syntax = cursor.syntax();
    Expression.StringLiteral string = stringFor(type, syntax);
    if (type.isError()) {
      cursor.advance();
    } else if (designator != null && !type.isAggregate()) {
      context.report(DESIGNATOR_MISMATCH, designator.span(), type);
      cursor.advance();
    } else if (designator != null) {
      parts(type, offset, cursor, /* ownsBraces= */ false);
    } else if (syntax instanceof InitializerSyntax.Braces braces) {
      braces(type, offset, braces);
      cursor.advance();
    } else if (string != null) {
      string((ArrayType) type, offset, string);
      cursor.advance();
    } else if (!type.isAggregate()
        || cursor.value(type).type().equals(type)
        || cursor.value(type).type().isError()) {
      store(type, offset, cursor.value(type));
      cursor.advance();
    } else if (capacity(type) == 0) {
      context.report(NEEDS_OWN_BRACES, syntax.span(), type);
      cursor.advance();
    } else {
      parts(type, offset, cursor, /* ownsBraces= */ false);
    }
  }

  /** Null after an error. */
  private @Nullable Range designate(Type type, Designator designator, InitializerCursor cursor) {
    if (designator instanceof Designator.Member member && type instanceof RecordType record) {
      List<Field> path = AccessChecker.findMember(context, record, member.name(), member.span());
      // An anonymous member leaves the designator for the struct inside it.
      cursor.enter(/* usesDesignator= */ path.size() == 1);
      int index = record.indexOf(member.name());
      return path.isEmpty() ? null : new Range(index, index);
    }
    if (designator instanceof Designator.Index index && type instanceof ArrayType) {
      cursor.enter(/* usesDesignator= */ true);
      long first = index(index.first(), 0, type);
      long last = first < 0 || index.last() == null ? first : index(index.last(), first, type);
      return last < 0 ? null : new Range(first, last);
    }
    context.report(DESIGNATOR_MISMATCH, designator.span(), type);
    return null;
  }

  /** Gives -1 after an error. */
  private long index(Expression syntax, long least, Type array) {
    OptionalLong index = context.expressions().integerConstant(syntax, "an index in a designator");
    if (index.isPresent() && (index.getAsLong() < least || index.getAsLong() >= capacity(array))) {
      context.report(DESIGNATOR_OUT_OF_RANGE, syntax.span(), index.getAsLong(), array);
      return -1;
    }
    return index.orElse(-1);
  }

  private void skipExcess(Type type, InitializerCursor cursor) {
    context.report(EXCESS_ELEMENTS, cursor.syntax().span(), type);
    do {
      cursor.advance();
    } while (cursor.hasItem() && cursor.designator() == null);
  }

  private Expr vector(VectorType type, InitializerSyntax.Braces braces) {
    List<Expr> parts = new ArrayList<>();
    for (InitializerSyntax.Item item : braces.items()) {
      if (!item.designators().isEmpty()) {
        return context.invalid(DESIGNATOR_MISMATCH, item.designators().get(0).span(), type);
      }
      parts.add(
          item.value() instanceof Expression part
              ? context.expressions().value(part)
              : vector(type, (InitializerSyntax.Braces) item.value()));
    }
    boolean isUniversalZero =
        parts.size() == 1
            && ConstantEvaluator.isKnownToBe(false, parts.get(0))
            && parts.get(0).type() instanceof ScalarType;
    return isUniversalZero
        ? Conversions.zero(type, braces.span())
        : CastChecker.assemble(context, type, parts, braces.span());
  }

  private static Expression.@Nullable StringLiteral stringFor(Type type, InitializerSyntax syntax) {
    return type instanceof ArrayType array
            && (array.element().type() == ScalarType.CHAR
                || array.element().type() == ScalarType.UCHAR)
            && syntax instanceof Expression expression
            && ExpressionChecker.withoutParentheses(expression)
                instanceof Expression.StringLiteral string
        ? string
        : null;
  }

  private long string(ArrayType array, long offset, Expression.StringLiteral literal) {
    String bytes = literal.bytes();
    if (bytes.length() > capacity(array)) {
      context.report(STRING_TOO_LONG, literal.span(), array);
    }
    if (!hasRoom(bytes.length(), literal.span())) {
      return bytes.length() + 1L;
    }
    repeat(offset, at -> stores.clear(at, array));
    ScalarType character = (ScalarType) array.element().type();
    for (int i = 0; i < Math.min(bytes.length(), capacity(array)); i++) {
      Expr value = Conversions.integer(bytes.charAt(i), character, literal.span());
      repeat(offset + i, at -> stores.put(at, value));
    }
    return bytes.length() + 1L;
  }

  /** Whether so many more stores fit in each repetition; says so, once, if not. */
  private boolean hasRoom(long count, Span span) {
    if (!hasTooMany && !stores.hasRoom(count, repeats.length)) {
      hasTooMany = true;
      context.report(
          LimitDiagnostic.TOO_LARGE,
          span,
          "elements in an initialiser",
          Limits.INITIALIZER_ELEMENTS);
    }
    return !hasTooMany;
  }

  private void store(Type type, long offset, Expr value) {
    Type target = type instanceof AtomicType atomic ? atomic.value() : type;
    if (type instanceof MatrixType matrix && ConstantEvaluator.integer(value).orElse(1) == 0) {
      // So that "{0}" clears matrices, as it does everything else.
      put(offset, MatrixOperators.zero(matrix, value.span()));
      return;
    }
    put(
        offset,
        context.expressions().convert(value, target, ImplicitConversions.Site.INITIALIZATION));
  }

  private void put(long offset, Expr value) {
    // GNU C evaluates a range's value once; with a constant, repeating it comes to the same.
    if (repeats.length == 1 || (isConstant(value) && hasRoom(1, value.span()))) {
      repeat(offset, at -> stores.put(at, value));
    }
  }

  private boolean isConstant(Expr value) {
    Result alone = new Result(QualType.of(value.type()), Initializer.of(value).stores());
    return alone.requireConstant(context) != null;
  }
}
