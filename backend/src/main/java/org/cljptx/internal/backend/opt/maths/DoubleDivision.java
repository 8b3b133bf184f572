package org.cljptx.internal.backend.opt.maths;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Divides doubles in three operations where the divisor is a constant, a loop's invariant or used
 * again. ptxas spends eight on each division, five of them on the reciprocal, and shares nothing.
 *
 * <p>With the correctly rounded r = 1 / y and q = x r, the sum q + (x − q y) r rounds as x / y does
 * (Markstein's theorem), unless something overflows or underflows. Such operands make a call.
 */
public final class DoubleDivision implements FunctionPass {
  /** With the divisor within this factor of 1, and the quotient above its inverse, none does. */
  private static final double SAFE_RANGE = 0x1p480;

  private static final String GENERAL_DIVISION = "__clj_divide";

  @Override
  public boolean run(IrFunction function, PassContext context) {

    List<Instruction> divisions = withSharedDivisors(function, context.analyses(function));
    divisions.forEach(new Expansion(function, context.builder())::replace);
    return !divisions.isEmpty();
  }

  private static List<Instruction> withSharedDivisors(
      IrFunction function, FunctionAnalyses analyses) {
    List<Instruction> divisions =
        function.instructions().stream().filter(DoubleDivision::isDoubleDivision).toList();
    if (divisions.isEmpty()) {
      return divisions;
    }
    List<Loop> loops = analyses.loops();
    Map<Value, Integer> timesUsed = new HashMap<>();
    divisions.forEach(division -> timesUsed.merge(division.operand(1), 1, Integer::sum));
    return divisions.stream()
        .filter(division -> !Double.valueOf(1).equals(division.operand(0).asFloatingPoint()))
        .filter(
            division -> {
              Value divisor = division.operand(1);
              return divisor.isConstant()
                  || timesUsed.getOrDefault(divisor, 0) > 1
                  || !Lanes.unsplatted(divisor).equals(divisor)
                  || loops.stream().anyMatch(l -> l.defines(division) && !l.defines(divisor));
            })
        .toList();
  }

  private static boolean isDoubleDivision(Instruction instruction) {
    return instruction.opcode() == Opcode.FDIV
        && instruction.type().scalar().kind() == IrType.Kind.DOUBLE;
  }

  /** Builds the divisions. Later passes merge and hoist their reciprocals. */
  private static final class Expansion {

    private final IrModule module;
    private final IrBuilder builder;
    private final FloatBuilder floats;
    private final IrType f64;

    Expansion(IrFunction function, IrBuilder builder) {
      this.module = function.module();
      this.builder = builder;
      this.floats = new FloatBuilder(module, builder);
      this.f64 = function.context().types().f64();
    }

    private void replace(Instruction division) {
      builder.positionBefore(division);
      division.replaceWith(
          Lanes.map(
              builder,
              division.type(),
              List.of(division.operand(0), Lanes.unsplatted(division.operand(1))),
              lane -> divide(lane.get(0), lane.get(1), division)));
    }

    /** Leaves the builder before the division again, which is then in a later block. */
    private Value divide(Value x, Value y, Instruction division) {
      Value reciprocal = builder.binary(Opcode.FDIV, floats.constant(f64, 1), y);
      Value estimate = floats.multiply(x, reciprocal);
      if (division.fastMath().contains(FastMath.RECIPROCAL)) {
        return FloatBuilder.contractedLike(division, estimate);
      }
      Value quotient = floats.fma(floats.residual(x, y, estimate), reciprocal, estimate);
      Value isSafeDivisor =
          builder.binary(
              Opcode.AND,
              compareMagnitude(y, FloatPredicate.OGT, 1 / SAFE_RANGE),
              compareMagnitude(y, FloatPredicate.OLT, SAFE_RANGE));
      // An overflow has made the quotient NaN.
      Value isSafeQuotient = compareMagnitude(quotient, FloatPredicate.OGT, 1 / SAFE_RANGE);
      // A division may have undefined operands, but a branch may not.
      Value isSafe = builder.freeze(builder.binary(Opcode.AND, isSafeDivisor, isSafeQuotient));

      BasicBlock join = division.block();
      BasicBlock common = join.splitOffHead(division);
      BasicBlock rare = join.function().appendBlock("");
      builder.positionAtEnd(common);
      builder.branch(isSafe, join, rare);
      builder.positionAtEnd(rare);
      Value general = builder.call(generalDivision(), x, y);
      builder.branch(join);

      builder.positionBefore(division);
      Phi result = builder.phi(f64);
      result.addIncoming(quotient, common);
      result.addIncoming(general, rare);
      return result;
    }

    /** Compares the high words as floats: they order alike, and leave the double units free. */
    private Value compareMagnitude(Value value, FloatPredicate predicate, double limit) {
      Double known = value.asFloatingPoint();
      // The back end would make an integer operation of llvm.fabs here, which is not free.
      Value magnitude =
          known != null
              ? highWord(floats.constant(f64, Math.abs(known)))
              : builder.call(module.intrinsic(NvvmIntrinsic.FABS_F), highWord(value));
      return builder.compare(predicate, magnitude, highWord(floats.constant(f64, limit)));
    }

    private Value highWord(Value value) {
      IrTypes types = module.context().types();
      Value bits = builder.cast(Opcode.BIT_CAST, value, types.i64());
      Value high = builder.binary(Opcode.LSHR, bits, module.context().constants().i64(Float.SIZE));
      return builder.cast(
          Opcode.BIT_CAST, builder.cast(Opcode.TRUNC, high, types.i32()), types.f32());
    }

    private IrFunction generalDivision() {
      IrFunction function =
          module.declare(
              GENERAL_DIVISION, module.context().types().function(f64, List.of(f64, f64)));
      if (function.isDeclaration()) {
        function.setLinkage(Linkage.INTERNAL);
        function.attributes().add("noinline", "nounwind");
        defineGeneralDivision(function, module.context().newBuilder());
      }
      return function;
    }

    /** Zero dividends are common in real data, and would take ptxas's own slow path. */
    private void defineGeneralDivision(IrFunction function, IrBuilder body) {
      BasicBlock entry = function.appendBlock("");
      BasicBlock ofZero = function.appendBlock("");
      BasicBlock ofOthers = function.appendBlock("");
      Value x = function.parameter(0);
      Value y = function.parameter(1);
      body.positionAtEnd(entry);
      Value isZero = body.compare(FloatPredicate.OEQ, x, floats.constant(f64, 0));
      Value isDefined = body.compare(FloatPredicate.ONE, y, floats.constant(f64, 0));
      body.branch(body.freeze(body.binary(Opcode.AND, isZero, isDefined)), ofZero, ofOthers);
      body.positionAtEnd(ofZero);
      Value sign =
          body.call(module.intrinsic(LlvmIntrinsic.COPYSIGN, f64), floats.constant(f64, 1), y);
      body.returnValue(body.binary(Opcode.FMUL, x, sign));
      body.positionAtEnd(ofOthers);
      body.returnValue(body.binary(Opcode.FDIV, x, y));
    }
  }
}
