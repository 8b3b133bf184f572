package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.StatementDiagnostic.ASM_CLOBBER;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.ASM_CONSTRAINT;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.ASM_OPERAND_REFERENCE;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.ASM_OPERAND_TYPE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Statement;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks inline PTX in GCC's extended syntax, and puts it into the form that LLVM takes. */
final class AsmChecker {
  private static final Map<String, ScalarType> REGISTERS =
      Map.of(
          "c", ScalarType.USHORT,
          "h", ScalarType.USHORT,
          "r", ScalarType.UINT,
          "l", ScalarType.ULONG,
          "f", ScalarType.FLOAT,
          "d", ScalarType.DOUBLE);

  private static final Pattern OUTPUT = Pattern.compile("([=+])(&?)(.)");

  /** A percent sign before anything else, as in {@code %laneid}, is PTX's own. */
  private static final Pattern ESCAPE = Pattern.compile("\\$|%(?:[%{|}=]|\\d+|\\[\\w*\\])");

  private final Context context;
  private final Statement.Asm syntax;
  private final List<Stmt.AsmOutput> outputs = new ArrayList<>();
  private final List<Stmt.AsmInput> inputs = new ArrayList<>();

  private AsmChecker(Context context, Statement.Asm syntax) {
    this.context = context;
    this.syntax = syntax;
  }

  static Stmt check(Context context, Statement.Asm syntax) {
    return new AsmChecker(context, syntax).check();
  }

  private Stmt check() {
    syntax.outputs().forEach(this::addOutput);
    syntax.inputs().forEach(this::addInput);
    boolean clobbersMemory = false;
    for (Expression.StringLiteral clobber : syntax.clobbers()) {
      if (clobber.bytes().equals("memory")) {
        clobbersMemory = true;
      } else if (!clobber.bytes().equals("cc")) {
        context.report(ASM_CLOBBER, clobber.span(), clobber.bytes());
      }
    }
    boolean hasSideEffects = syntax.isVolatile() || syntax.outputs().isEmpty();
    return new Stmt.Asm(template(), outputs, inputs, hasSideEffects, clobbersMemory, syntax.span());
  }

  private void addOutput(Statement.AsmOperand operand) {
    Place target = context.expressions().modifiable(context.expressions().operand(operand.value()));
    Matcher constraint = OUTPUT.matcher(operand.constraint().bytes());
    ScalarType register = constraint.matches() ? REGISTERS.get(constraint.group(3)) : null;
    if (register == null) {
      refuseConstraint(operand, "output");
    } else if (target != null
        && fits(target, register, operand)
        && isNotBool(target, register, operand)) {
      context.unassigned().mayWrite(target);
      String letters = constraint.group(2) + letterOf(constraint.group(3));
      outputs.add(new Stmt.AsmOutput(letters, register, target, constraint.group(1).equals("+")));
    }
  }

  private void addInput(Statement.AsmOperand operand) {
    Expr value = context.expressions().value(operand.value());
    String constraint = chooseAlternative(operand.constraint().bytes(), value);
    if (constraint.equals("n") || constraint.equals("i")) {
      inputs.add(new Stmt.AsmInput("n", immediate(value)));
      return;
    }
    int tied = constraint.matches("\\d{1,4}") ? Integer.parseInt(constraint) : -1;
    if (tied >= 0 && outputs.size() < syntax.outputs().size()) {
      return; // An output has been reported.
    }
    ScalarType register = tied >= 0 ? registerToTie(tied) : REGISTERS.get(constraint);
    if (register == null) {
      refuseConstraint(operand, "input");
    } else if (!value.type().isError() && fits(value, register, operand)) {
      inputs.add(
          new Stmt.AsmInput(
              tied >= 0 ? Integer.toString(tied) : letterOf(constraint),
              toRegister(value, register)));
    }
  }

  /** Of a register and an immediate, as in {@code "rn"}, a constant expression takes the latter. */
  private static String chooseAlternative(String constraint, Expr value) {
    String register = constraint.replaceFirst("[in]", "");
    if (register.equals(constraint) || !REGISTERS.containsKey(register)) {
      return constraint;
    }
    return value.type().isInteger() && ConstantEvaluator.integer(value).isPresent()
        ? "n"
        : register;
  }

  /** An integer that is not a constant expression must become constant when the program links. */
  private Expr immediate(Expr value) {
    if (!value.type().isInteger()) {
      context.expressions().integerConstant(value, "an operand of constraint \"n\"");
      return Conversions.zero(ScalarType.LONG, value.span());
    }
    Expr operand = Conversions.convert(value, ScalarType.LONG);
    OptionalLong constant = ConstantEvaluator.integer(operand);
    return constant.isEmpty()
        ? operand
        : Conversions.integer(constant.getAsLong(), ScalarType.LONG, value.span());
  }

  /** Null unless that output exists and has no other input yet. */
  private @Nullable ScalarType registerToTie(int output) {
    boolean isFree =
        output < outputs.size()
            && !outputs.get(output).isAlsoRead()
            && inputs.stream()
                .noneMatch(input -> input.constraint().equals(Integer.toString(output)));
    return isFree ? outputs.get(output).registerType() : null;
  }

  /** PTX has no 8-bit registers. */
  private static String letterOf(String constraint) {
    return constraint.equals("c") ? "h" : constraint;
  }

  private void refuseConstraint(Statement.AsmOperand operand, String direction) {
    context.report(
        ASM_CONSTRAINT, operand.constraint().span(), direction, operand.constraint().bytes());
  }

  /**
   * A register takes any value of its size, and an integer register a narrower integer too. One of
   * 64 bits takes the low half of a {@code long long}.
   */
  private boolean fits(Operand value, ScalarType register, Statement.AsmOperand operand) {
    Type type = value.type();
    boolean isNarrowInteger =
        type.isInteger() && register.isInteger() && type.size() < register.size();
    boolean hasSameSize =
        (type.laneType() != null || type instanceof PointerType) && type.size() == register.size();
    boolean isLongLong =
        type instanceof ScalarType scalar && scalar.isLongLong() && register == ScalarType.ULONG;
    return isNarrowInteger || hasSameSize || isLongLong || refuseType(value, register, operand);
  }

  private boolean isNotBool(Place target, ScalarType register, Statement.AsmOperand operand) {
    return target.type() != ScalarType.BOOL || refuseType(target, register, operand);
  }

  private boolean refuseType(Operand value, ScalarType register, Statement.AsmOperand operand) {
    context.report(
        ASM_OPERAND_TYPE,
        value.span(),
        value.type(),
        operand.constraint().bytes(),
        register.bits());
    return false;
  }

  private static Expr toRegister(Expr value, ScalarType register) {
    if (value.type() instanceof PointerType) {
      return register.isInteger()
          ? value
          : Conversions.reinterpret(Conversions.convert(value, ScalarType.ULONG), register);
    }
    return value.type().isInteger() && register.isInteger()
        ? Conversions.convert(value, register)
        : Conversions.reinterpret(value, register);
  }

  private String template() {
    String text = syntax.template().bytes();
    return syntax.isExtended()
        ? ESCAPE
            .matcher(text)
            .replaceAll(escape -> Matcher.quoteReplacement(translate(escape.group())))
        : text.replace("$", "$$");
  }

  private String translate(String escape) {
    return switch (escape) {
      case "$" -> "$$";
      case "%=" -> "${:uid}";
      case "%%", "%{", "%|", "%}" -> escape.substring(1);
      default -> "${" + operandNumber(escape) + "}";
    };
  }

  private int operandNumber(String reference) {
    List<Statement.AsmOperand> operands = new ArrayList<>(syntax.outputs());
    operands.addAll(syntax.inputs());
    for (int i = 0; i < operands.size(); i++) {
      Identifier name = operands.get(i).name();
      if (reference.equals("%" + i)
          || (name != null && reference.equals("%[" + name.name() + "]"))) {
        return i;
      }
    }
    context.report(ASM_OPERAND_REFERENCE, syntax.template().span(), reference);
    return 0;
  }
}
