package org.cljptx.test.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Output;
import org.cljptx.Source;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.link.read.Seal;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Replaces the GPU's instructions in optimised IR, so that the CPU device can run it. */
public final class GpuStandIns {
  /** The last row after which pseudo-operations still have their names. */
  private static final String LAST_ROW = "final-verification";

  private static final String INTRINSIC_PREFIX = "llvm.";
  private static final String LIBRARY_PREFIX = "__clj_";

  private static final String STAND_INS =
      """
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      #define AXIS(axis, d, group, offset, count)                                  \\
        uint nvvm_read_ptx_sreg_tid_##axis(void) { return get_local_id(d); }       \\
        uint nvvm_read_ptx_sreg_ntid_##axis(void) { return get_local_size(d); }    \\
        uint nvvm_read_ptx_sreg_ctaid_##axis(void) { return get_group_id(d); }     \\
        uint nvvm_read_ptx_sreg_nctaid_##axis(void) { return get_num_groups(d); }  \\
        uint nvvm_read_ptx_sreg_envreg##group(void) { return 0; }                  \\
        uint nvvm_read_ptx_sreg_envreg##offset(void) { return get_global_offset(d); } \\
        uint nvvm_read_ptx_sreg_envreg##count(void) { return get_num_groups(d); }
      AXIS(x, 0, 0, 3, 6) AXIS(y, 1, 1, 4, 7) AXIS(z, 2, 2, 5, 8)
      uint nvvm_read_ptx_sreg_envreg9(void) { return get_work_dim(); }
      void nvvm_barrier0(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
      void nvvm_bar_warp_sync(uint lanes) { sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
      ulong nvvm_mulhi_ull(ulong a, ulong b) { return mul_hi(a, b); }
      float nvvm_fabs_f(float x) { return fabs(x); }
      uint nvvm_sad_i(int a, int b, uint c) { return abs_diff(a, b) + c; }
      uint nvvm_sad_ui(uint a, uint b, uint c) { return abs_diff(a, b) + c; }
      uint nvvm_prmt(uint low, uint high, uint selector) {
        uchar4 nibbles = convert_uchar4((uint4)selector >> (uint4)(0, 4, 8, 12));
        char4 bytes = shuffle2(as_char4(low), as_char4(high), nibbles);
        return as_uint((nibbles & (uchar)8) != (uchar)0 ? bytes >> 7 : bytes);
      }
      // As a load, so that a bad address is reported.
      void checked_prefetch(ulong address, bool isWanted) {
        if (isWanted) *(volatile global char *)address;
      }
      global void *strip_invariant_group_p1(global void *p) { return p; }
      constant void *strip_invariant_group_p4(constant void *p) { return p; }
      """;

  private GpuStandIns() {}

  /** Makes a compilation keep the IR that {@link #around} needs. */
  public static CompileOptions.Builder keepingIr(CompileOptions.Builder options) {
    return options.outputs(Set.of(Output.BITCODE)).flags(List.of("--print-after=" + LAST_ROW));
  }

  /**
   * The sources to compile for the CPU device.
   *
   * @param edit may change the module first
   */
  public static List<Source> around(
      Compilation forGpu, Consumer<IrModule> edit, Approximations approximations) {
    // The CPU device refuses IR that says it was linked for a GPU, and LLVM cannot remove a flag.
    String ir = forGpu.passDumps().replace("clj-ptx.abi", "former-abi");
    try (var context = new IrContext()) {
      IrModule module = context.parse("optimized", ir.getBytes(UTF_8));
      edit.accept(module);
      expandPseudoOps(module);
      ImageStandIns.replaceIn(module);
      var conversions = new ConversionStandIns();
      conversions.replaceIn(module);
      module.symbols().forEach(GpuStandIns::rename);
      return List.of(
          Source.ofBytes("optimized.bc", Seal.append(module.toBitcode())),
          Source.ofText("stand-ins.cl", STAND_INS + ImageStandIns.SOURCE + conversions.source()),
          approximations.source());
    }
  }

  private static void expandPseudoOps(IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    for (IrFunction function : module.functions()) {
      Optional<PseudoOp> operation = PseudoOp.of(function);
      if (operation.isPresent()) {
        for (Call call : function.calls()) {
          Value meaning = meaning(operation.get(), call, builder);
          if (call.isUsed()) {
            call.replaceAllUsesWith(meaning);
          }
          call.erase();
        }
        function.erase();
      }
    }
  }

  private static Value meaning(PseudoOp operation, Call call, IrBuilder builder) {
    builder.positionBefore(call);
    return switch (operation) {
      // On the CPU device each lane runs alone.
      case OPAQUE_COPY, ALL_ACTIVE_LANES -> call.operand(0);
      case PREFETCH ->
          builder.call(
              call.function().module().declare("checked_prefetch", call.functionType()),
              call.arguments());
      case MEETING_POINT -> builder.call(call.function().module().intrinsic("llvm.donothing"));
      case FLIP_SIGN -> builder.negateFloat(call.operand(0));
      case CLEAR_SIGN ->
          builder.call(
              call.function().module().intrinsic(LlvmIntrinsic.FABS, call.type()), call.operand(0));
      // Its stand-in is zero too, and as unknown to LLVM.
      case UNKNOWN_ZERO ->
          builder.call(call.function().module().intrinsic("llvm.nvvm.read.ptx.sreg.envreg0"));
      case WIDE_PRODUCT ->
          builder.binary(
              Opcode.MUL,
              builder.cast(Opcode.SEXT, call.operand(0), call.type()),
              call.context().constants().i64(PseudoOp.factorOf(call)));
    };
  }

  /** Gives an intrinsic the name of its stand-in, and frees the names of the CPU's own library. */
  private static void rename(GlobalValue symbol) {
    String name = symbol.name();
    if (name.startsWith("llvm.nvvm.") || name.startsWith("llvm.strip.")) {
      symbol.setName(name.substring(INTRINSIC_PREFIX.length()).replace('.', '_'));
    } else if (name.startsWith(LIBRARY_PREFIX)) {
      symbol.setName("former_" + name.substring(LIBRARY_PREFIX.length()));
    }
  }
}
