package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.MATRIX_LAYOUT;
import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.MATRIX_TYPE_UNKNOWN;
import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.PRODUCT_OPERANDS;
import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.PRODUCT_ROUNDS;
import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.PRODUCT_SHAPES;
import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.PRODUCT_TYPES;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.MatrixProduct;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks a call of one of the functions of {@code cl_khr_cooperative_matrix}. */
final class MatrixCalls {
  private static final String LOAD = "coop_mat_load";
  private static final String STORE = "coop_mat_store";
  private static final String MULTIPLY_ADD = "coop_mat_mulAdd";
  private static final String INIT = "coop_mat_init";
  private static final String LENGTH = "coop_mat_length";
  static final Set<String> NAMES = Set.of(LOAD, STORE, MULTIPLY_ADD, INIT, LENGTH);

  private static final String A_MATRIX = "a cooperative matrix";

  private final CallSite site;
  private final Context context;
  private final MatrixLibrary library;

  MatrixCalls(CallSite site) {
    this.site = site;
    context = site.context();
    library = new MatrixLibrary(site.span());
  }

  /** Whether an argument is there only for its type, so that it need not have been set. */
  static boolean onlyTypes(String name, int index, int count) {
    return name.equals(LENGTH) || (name.equals(LOAD) && count == 4 && index == 1);
  }

  /** {@code wanted} is the type that the result is assigned or cast to, if it is. */
  Expr check(@Nullable Type wanted) {
    return switch (site.name()) {
      case LOAD -> site.arguments().size() == 4 ? transfer() : loadAs(wanted);
      case STORE -> site.hasArguments(4) ? transfer() : site.invalid();
      case INIT -> fill(wanted);
      case LENGTH -> length();
      default -> multiplyAdd();
    };
  }

  private Expr length() {
    if (!site.hasArguments(1)) {
      return site.invalid();
    }
    return site.argument(0).type() instanceof MatrixType matrix
        ? Conversions.integer(matrix.share().length(), ScalarType.UINT, site.span())
        : site.refuse(0, A_MATRIX);
  }

  private Expr fill(@Nullable Type wanted) {
    if (!site.hasArguments(1)) {
      return site.invalid();
    }
    if (!(site.argument(0).type() instanceof ScalarType)) {
      return site.refuse(0, "a scalar");
    }
    return wanted instanceof MatrixType matrix
        ? MatrixOperators.filled(matrix, site.passAs(0, matrix.element()))
        : unknownType(wanted);
  }

  /** {@code coop_mat_load(pointer, layout, stride)}. */
  private Expr loadAs(@Nullable Type wanted) {
    if (!site.hasArguments(3)) {
      return site.invalid();
    }
    return wanted instanceof MatrixType matrix ? transfer(matrix, 1) : unknownType(wanted);
  }

  /** A load or store with the arguments {@code (pointer, matrix, layout, stride)}. */
  private Expr transfer() {
    return site.argument(1).type() instanceof MatrixType matrix
        ? transfer(matrix, 2)
        : site.refuse(1, A_MATRIX);
  }

  private Expr transfer(MatrixType matrix, int layoutIndex) {
    boolean stores = site.name().equals(STORE);
    Expr memory = site.argument(0);
    if (!(memory.type() instanceof PointerType pointer) || !canHoldMatrix(pointer, stores)) {
      String access = stores ? "writable " : "";
      return site.refuse(0, "a pointer to " + access + "numbers in __global or __local memory");
    }
    for (int i = layoutIndex; i < site.arguments().size(); i++) {
      if (!site.argument(i).type().isInteger()) {
        return site.refuse(i, "an integer");
      }
    }
    long known = ConstantEvaluator.integer(site.argument(layoutIndex)).orElse(0);
    if (known != MatrixNames.ROW_MAJOR && known != MatrixNames.COLUMN_MAJOR) {
      return context.invalid(MATRIX_LAYOUT, site.argument(layoutIndex).span());
    }
    Expr layout = Conversions.convert(site.argument(layoutIndex), ScalarType.UINT);
    Expr stride = inBytes(site.argument(layoutIndex + 1), pointer);
    return stores
        ? library.store(site.argument(1), memory, layout, stride)
        : library.load(matrix, memory, layout, stride);
  }

  private static boolean canHoldMatrix(PointerType pointer, boolean stores) {
    return CastChecker.hasBits(pointer.pointee().type())
        && pointer.space() != AddressSpace.PRIVATE
        && pointer.space() != AddressSpace.CONSTANT
        && !pointer.pointee().isVolatile()
        && !(stores && pointer.pointee().isConst());
  }

  /** A stride counts pointees, which need not be the matrix's elements. */
  private static Expr inBytes(Expr stride, PointerType pointer) {
    Span span = stride.span();
    return new Expr.Binary(
        BinaryOperator.MULTIPLY,
        Conversions.convert(stride, ScalarType.ULONG),
        Conversions.integer(pointer.pointee().type().size(), ScalarType.ULONG, span),
        false,
        ScalarType.ULONG,
        span);
  }

  private Expr multiplyAdd() {
    if (site.arguments().size() != 4 && !site.hasArguments(3)) {
      return site.invalid();
    }
    List<MatrixType> types = new ArrayList<>();
    for (MatrixType.Use use : MatrixType.Use.values()) {
      if (!(site.argument(use.number()).type() instanceof MatrixType type) || type.use() != use) {
        return site.refuse(use.number(), "a matrix with the use " + use.enumerator());
      }
      types.add(type);
    }
    MatrixType a = types.get(0);
    MatrixType b = types.get(1);
    MatrixType c = types.get(2);
    if (a.rows() != c.rows() || a.columns() != b.rows() || b.columns() != c.columns()) {
      return context.invalid(PRODUCT_SHAPES, site.span(), shape(a), shape(b), shape(c));
    }
    var product = new MatrixProduct(a.element(), b.element(), c.element());
    if (!MatrixProduct.ALL.contains(product)) {
      String all =
          MatrixProduct.ALL.stream()
              .map(each -> "'" + each + "'")
              .collect(Collectors.joining(", "));
      return context.invalid(PRODUCT_TYPES, site.span(), product, all);
    }
    OptionalLong operands =
        site.arguments().size() == 4
            ? context.expressions().integerConstant(site.argument(3), "a product's operands")
            : OptionalLong.of(0);
    return operands.isEmpty() ? site.invalid() : multiplyAdd(product, operands.getAsLong());
  }

  private Expr multiplyAdd(MatrixProduct product, long operands) {
    long required = product.roundsFactors() ? MatrixNames.TF32 : 0;
    long optional = product.c().isInteger() ? MatrixNames.SATURATING : 0;
    long excess = operands & ~(required | optional);
    if (excess != 0) {
      String bits = "0x" + Long.toHexString(excess);
      return context.invalid(PRODUCT_OPERANDS, site.argument(3).span(), bits, product);
    }
    if ((operands & required) != required) {
      return context.invalid(PRODUCT_ROUNDS, site.span(), MatrixNames.TF32_NAME);
    }
    boolean saturates = (operands & MatrixNames.SATURATING) != 0;
    return library.multiplyAdd(
        product, site.argument(0), site.argument(1), site.argument(2), saturates);
  }

  private static String shape(MatrixType matrix) {
    return matrix.rows() + "x" + matrix.columns();
  }

  private Expr unknownType(@Nullable Type wanted) {
    return wanted != null && wanted.isError()
        ? site.invalid()
        : context.invalid(MATRIX_TYPE_UNKNOWN, site.span(), site.name());
  }
}
