package org.cljptx.internal.backend.settle;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.opt.maths.Contraction;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Fuses products with their sums, as the back end would, and then takes all fast-math flags away.
 * The back end's own choices depend on which instructions share a block, which differs in a
 * variant. It writes what is left with {@code .rn}, so ptxas fuses nothing either.
 */
public final class Fusion implements FunctionPass {
  /** Older GPUs compute halves as floats, where a fused sum would be rounded twice. */
  private static final int FIRST_SM_WITH_HALVES = 53;

  /** Stands for all lanes of a vector, and for a scalar. */
  private static final int WHOLE = -1;

  /** A value, or one of its lanes, with a sign. */
  private record Term(Value value, int lane, boolean isNegated) {
    Term negated() {
      return new Term(value, lane, !isNegated);
    }

    /** The same lane of an operand. */
    Term operand(int index) {
      return new Term(value.operand(index), lane, isNegated);
    }

    /** Looks behind negations and moves of lanes. */
    Term source() {
      int place = lane;
      Value from = value;
      switch (value.opcode()) {
        case FNEG -> {
          return operand(0).negated().source();
        }
        case EXTRACT_ELEMENT -> {
          place = (int) value.operand(1).asInteger().orElse(WHOLE);
          from = value.operand(0);
          if (place < 0 || place >= from.type().vectorLength()) {
            return this;
          }
        }
        case INSERT_ELEMENT -> {
          OptionalLong inserted = value.operand(2).asInteger();
          if (lane == WHOLE || inserted.isEmpty()) {
            return this;
          }
          place = inserted.getAsLong() == lane ? WHOLE : lane;
          from = value.operand(place == WHOLE ? 1 : 0);
        }
        case SHUFFLE_VECTOR -> {
          int chosen = lane == WHOLE ? WHOLE : ((Instruction) value).shuffleMask().get(lane);
          if (chosen < 0) {
            return this;
          }
          int width = value.operand(0).type().vectorLength();
          place = chosen % width;
          from = value.operand(chosen / width);
        }
        default -> {
          return this;
        }
      }
      return new Term(from, place, isNegated).source();
    }

    Value build(IrBuilder builder) {
      Value chosen = lane == WHOLE ? value : builder.extractElement(value, lane);
      return isNegated ? builder.negateFloat(chosen) : chosen;
    }
  }

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean hasHalves = context.options().architecture().sm() >= FIRST_SM_WITH_HALVES;
    boolean changed = false;
    for (Instruction sum : function.instructions().stream().filter(Fusion::isSum).toList()) {
      if (LlvmIntrinsic.FMULADD.isCalledBy(sum)) {
        ((Call) sum).setCallee(function.module().intrinsic(LlvmIntrinsic.FMA, sum.type()));
        changed = true;
      } else if (hasHalves || !isHalf(sum)) {
        changed |= new Sum(sum, builder).fuse();
      }
    }
    for (Instruction instruction : function.instructions()) {
      if (!instruction.fastMath().isEmpty()) {
        dropFlags(instruction, builder);
        changed = true;
      }
    }
    return changed;
  }

  private static boolean isSum(Value value) {
    return Contraction.absorbsProducts(value) || LlvmIntrinsic.FMULADD.isCalledBy(value);
  }

  private static boolean isHalf(Value value) {
    return value.type().scalar().kind() == IrType.Kind.HALF;
  }

  /** The C API can only add flags. Those of other calls tell the back end nothing. */
  private static void dropFlags(Instruction instruction, IrBuilder builder) {
    builder.positionBefore(instruction);
    List<Value> inputs = Operation.inputsOf(instruction);
    if (instruction instanceof Phi phi) {
      Phi plain = builder.phi(phi.type());
      for (int i = 0; i < inputs.size(); i++) {
        plain.addIncoming(inputs.get(i), phi.incomingBlock(i));
      }
      phi.replaceWith(plain);
    } else if (instruction.opcode() == Opcode.SELECT) {
      instruction.replaceWith(builder.select(inputs.get(0), inputs.get(1), inputs.get(2)));
    } else {
      Operation.of(instruction)
          .ifPresent(operation -> instruction.replaceWith(operation.build(builder, inputs)));
    }
  }

  /** An addition or subtraction that may absorb a product. */
  private record Sum(Instruction sum, IrBuilder builder) {
    boolean fuse() {
      builder.positionBefore(sum);
      Value fused = fused(WHOLE);
      if (fused == null && sum.type().isVector() && !isHalf(sum)) {
        fused = fusedByLanes();
      }
      if (fused == null) {
        return false;
      }
      List<Value> operands = sum.operands();
      sum.replaceWith(fused);
      // The choice between two products goes by the uses that they have left.
      operands.stream()
          .distinct()
          .filter(Sum::isDeadProduct)
          .toList()
          .forEach(product -> ((Instruction) product).erase());
      return true;
    }

    private static boolean isDeadProduct(Value value) {
      return value.opcode() == Opcode.FMUL && !value.isUsed();
    }

    private @Nullable Value fusedByLanes() {
      int lanes = sum.type().vectorLength();
      if (IntStream.range(0, lanes).allMatch(lane -> absorbed(terms(lane)) < 0)) {
        return null;
      }
      Value vector = sum.context().constants().poison(sum.type());
      for (int lane = 0; lane < lanes; lane++) {
        Value value = fused(lane);
        if (value == null) {
          value =
              builder.binary(
                  sum.opcode(),
                  builder.extractElement(sum.operand(0), lane),
                  builder.extractElement(sum.operand(1), lane));
        }
        vector = builder.insertElement(vector, value, lane);
      }
      return vector;
    }

    private List<Term> terms(int lane) {
      return List.of(
          new Term(sum.operand(0), lane, false),
          new Term(sum.operand(1), lane, sum.opcode() == Opcode.FSUB));
    }

    private @Nullable Value fused(int lane) {
      List<Term> terms = terms(lane);
      int absorbed = absorbed(terms);
      return absorbed < 0
          ? null
          : absorb(terms.get(absorbed).source(), terms.get(1 - absorbed).build(builder));
    }

    /** Which term to absorb, or -1. Of two products it is the one that is nearer to vanishing. */
    private int absorbed(List<Term> terms) {
      Term left = terms.get(0).source();
      Term right = terms.get(1).source();
      if (isProduct(left)) {
        return isProduct(right) && right.value.users().size() < left.value.users().size() ? 1 : 0;
      }
      if (isProduct(right)) {
        return 1;
      }
      return endsInProduct(left) ? 0 : endsInProduct(right) ? 1 : -1;
    }

    private boolean isProduct(Term term) {
      return term.value instanceof Instruction product
          && product.opcode() == Opcode.FMUL
          && Contraction.contracts(product)
          && product.block().equals(sum.block());
    }

    /** With reassociation, {@code fma(a, b, c * d) + e} is {@code fma(a, b, fma(c, d, e))}. */
    private boolean endsInProduct(Term term) {
      if (!sum.fastMath().contains(FastMath.REASSOC)
          || !LlvmIntrinsic.FMA.isCalledBy(term.value)
          || term.value.users().size() != 1
          || !((Instruction) term.value).block().equals(sum.block())) {
        return false;
      }
      Term addend = term.operand(2).source();
      return (addend.value.opcode() == Opcode.FMUL && addend.value.users().size() == 1)
          || endsInProduct(addend);
    }

    private Value absorb(Term term, Value addend) {
      Value rest =
          term.value.opcode() == Opcode.FMUL ? addend : absorb(term.operand(2).source(), addend);
      Value left = term.operand(0).build(builder);
      Value right = new Term(term.value.operand(1), term.lane, false).build(builder);
      IrFunction fma = sum.function().module().intrinsic(LlvmIntrinsic.FMA, left.type());
      return builder.call(fma, left, right, rest);
    }
  }
}
