package org.cljptx.internal.backend.lower;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * What OpenCL knows of a launch but CUDA does not. The library asks for each through an undefined
 * function; the range entry takes them as its last parameters, in this order.
 */
public enum LaunchValue {
  WORK_DIM,
  GLOBAL_OFFSET_X,
  GLOBAL_OFFSET_Y,
  GLOBAL_OFFSET_Z,
  GROUP_OFFSET_X,
  GROUP_OFFSET_Y,
  GROUP_OFFSET_Z,
  NUM_GROUPS_X,
  NUM_GROUPS_Y,
  NUM_GROUPS_Z;

  private static final String PREFIX = "__clj_launch_";

  public static boolean isQuery(String function) {
    return Arrays.stream(values()).anyMatch(value -> value.query().equals(function));
  }

  String query() {
    return PREFIX + name().toLowerCase(Locale.ROOT);
  }

  public static LaunchValue globalOffset(int axis) {
    return List.of(GLOBAL_OFFSET_X, GLOBAL_OFFSET_Y, GLOBAL_OFFSET_Z).get(axis);
  }

  public static LaunchValue groupOffset(int axis) {
    return List.of(GROUP_OFFSET_X, GROUP_OFFSET_Y, GROUP_OFFSET_Z).get(axis);
  }

  public static LaunchValue groupCount(int axis) {
    return List.of(NUM_GROUPS_X, NUM_GROUPS_Y, NUM_GROUPS_Z).get(axis);
  }

  /** The parameter of a range entry that holds it. */
  public Value in(IrFunction rangeEntry) {
    List<LaunchValue> last = List.of(values());
    return rangeEntry.parameter(rangeEntry.parameterCount() - last.size() + last.indexOf(this));
  }

  IrType type(IrTypes types) {
    return this == WORK_DIM ? types.i32() : types.i64();
  }

  /** Computes the value for a plain CUDA launch, whose grid is the whole range. */
  Value fromGrid(IrBuilder builder, IrModule module) {
    Constants constants = module.context().constants();
    return switch (this) {
      case WORK_DIM ->
          builder.select(
              spans(builder, module, 2),
              constants.i32(3),
              builder.select(spans(builder, module, 1), constants.i32(2), constants.i32(1)));
      case NUM_GROUPS_X -> gridSize(builder, module, 0);
      case NUM_GROUPS_Y -> gridSize(builder, module, 1);
      case NUM_GROUPS_Z -> gridSize(builder, module, 2);
      default -> constants.i64(0);
    };
  }

  private static Value gridSize(IrBuilder builder, IrModule module, int axis) {
    return builder.cast(
        Opcode.ZEXT,
        read(builder, module, SpecialRegister.groupCount(axis)),
        module.context().types().i64());
  }

  /** Whether the launch has more than one work-item along an axis. */
  private static Value spans(IrBuilder builder, IrModule module, int axis) {
    Value either =
        builder.binary(
            Opcode.OR,
            read(builder, module, SpecialRegister.groupCount(axis)),
            read(builder, module, SpecialRegister.localSize(axis)));
    return builder.compare(IntPredicate.UGT, either, module.context().constants().i32(1));
  }

  private static Value read(IrBuilder builder, IrModule module, SpecialRegister register) {
    return builder.call(module.intrinsic(register));
  }
}
