package org.cljptx.test.toolchain;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.Source;

/** Replaces the GPU's instructions in optimised IR, so that the CPU device can run it. */
public final class GpuStandIns {
  private static final Pattern INTRINSIC = Pattern.compile("@llvm\\.((?:nvvm|strip)\\.[\\w.]+)");

  private static final Pattern CONVERSION =
      Pattern.compile(
          "(?<result>\\w+) asm \"cvt(?:\\.r(?<rounding>[nzpm])i?)?(?<sat>\\.sat)?"
              + "\\.(?<to>\\w+)\\.(?<from>\\w+) [^\"]*\", \"[^\"]*\"\\((?<operand>\\w+)");

  private static final Pattern MOVE =
      Pattern.compile("(i64|ptr(?: addrspace\\([0-9]\\))?) asm \"mov.u64 \\$0, \\$1;\", \"=l,l\"");

  private static final String STAND_INS =
      """
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      #define AXIS(axis, d, group, offset, count)                                  \\
        uint nvvm_read_ptx_sreg_tid_##axis(void) { return get_local_id(d); }       \\
        uint nvvm_read_ptx_sreg_ntid_##axis(void) { return get_local_size(d); }    \\
        uint nvvm_read_ptx_sreg_ctaid_##axis(void) { return get_group_id(d); }     \\
        uint nvvm_read_ptx_sreg_envreg##group(void) { return 0; }                  \\
        uint nvvm_read_ptx_sreg_envreg##offset(void) { return get_global_offset(d); } \\
        uint nvvm_read_ptx_sreg_envreg##count(void) { return get_num_groups(d); }
      AXIS(x, 0, 0, 3, 6) AXIS(y, 1, 1, 4, 7) AXIS(z, 2, 2, 5, 8)
      void nvvm_barrier0(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
      ulong nvvm_mulhi_ull(ulong a, ulong b) { return mul_hi(a, b); }
      float nvvm_fabs_f(float x) { return fabs(x); }
      uint nvvm_sad_i(int a, int b, uint c) { return abs_diff(a, b) + c; }
      uint nvvm_sad_ui(uint a, uint b, uint c) { return abs_diff(a, b) + c; }
      uint nvvm_prmt(uint low, uint high, uint selector) {
        uchar4 nibbles = convert_uchar4((uint4)selector >> (uint4)(0, 4, 8, 12));
        char4 bytes = shuffle2(as_char4(low), as_char4(high), nibbles);
        return as_uint((nibbles & (uchar)8) != (uchar)0 ? bytes >> 7 : bytes);
      }
      global void *strip_invariant_group_p1(global void *p) { return p; }
      constant void *strip_invariant_group_p4(constant void *p) { return p; }
      long wide_product(int a, int b) { return (long)a * b; }
      bool vote(bool own) { return own; }
      """;

  private final Set<String> declarations =
      new TreeSet<>(List.of("declare i64 @wide_product(i32, i32)", "declare i1 @vote(i1)"));
  private final Set<String> conversions = new TreeSet<>();

  private GpuStandIns() {}

  /** The sources to compile for the CPU device. */
  public static List<Source> around(String ir, Approximations approximations) {
    var standIns = new GpuStandIns();
    String portable =
        INTRINSIC
            .matcher(standIns.replaceMoves(standIns.replaceConversions(ir)))
            .replaceAll(call -> "@" + call.group(1).replace('.', '_'))
            .replaceAll(
                "asm \"mul.wide.s32 [^\"]* ([0-9]+);\", \"=l,r\"\\(", "@wide_product(i32 $1, ")
            // The CPU device refuses IR that says it was linked for a GPU, or has the library's
            // names.
            .replace("clj-ptx.abi", "former-abi")
            .replace("@__clj_", "@former_")
            .replaceAll("asm \"[^\"]*vote.sync.all[^\"]*\", \"=b,b\"\\(i1", "@vote(i1 zeroext");
    return List.of(
        Source.ofText("optimized.ll", portable + String.join("\n", standIns.declarations)),
        Source.ofText("stand-ins.cl", STAND_INS + String.join("\n", standIns.conversions)),
        approximations.source());
  }

  private String replaceMoves(String ir) {
    return MOVE.matcher(ir).replaceAll(move -> identityOf(move.group(1)));
  }

  private String identityOf(String type) {
    String function = type + " @moved_" + type.replaceAll("\\W", "");
    declarations.add("define internal %s(%s %%x) { ret %2$s %%x }".formatted(function, type));
    return function;
  }

  private String replaceConversions(String ir) {
    Matcher cvt = CONVERSION.matcher(ir);
    return cvt.replaceAll(match -> callInPlaceOf(cvt));
  }

  private String callInPlaceOf(Matcher cvt) {
    String rounding = cvt.group("rounding");
    String to = typeName(cvt.group("to"));
    String from = typeName(cvt.group("from"));
    String builtin =
        "convert_"
            + to
            + (cvt.group("sat") == null ? "" : "_sat")
            + (rounding == null ? "" : "_rt" + "ezpn".charAt("nzpm".indexOf(rounding)));
    String name = builtin + "_of_" + from;
    // Inline PTX takes and gives a half as its bits.
    String register = cvt.group("result").equals("i32") ? "int" : bitsIfHalf(to);
    String value = "%s(as_%s(x))".formatted(builtin, from);
    String result = to.equals("half") ? "as_short(" + value + ")" : value;
    conversions.add(
        "%s %s(%s x) { return %s; }".formatted(register, name, bitsIfHalf(from), result));
    String call = "%s @%s(%s".formatted(cvt.group("result"), name, cvt.group("operand"));
    declarations.add("declare " + call + ")");
    return call;
  }

  private static String bitsIfHalf(String type) {
    return type.equals("half") ? "short" : type;
  }

  /** OpenCL C's name for a type of PTX. */
  private static String typeName(String ptx) {
    int rank = Integer.numberOfTrailingZeros(Integer.parseInt(ptx.substring(1)) / Byte.SIZE);
    return ptx.startsWith("f")
        ? List.of("half", "float", "double").get(rank - 1)
        : (ptx.startsWith("u") ? "u" : "") + List.of("char", "short", "int", "long").get(rank);
  }
}
