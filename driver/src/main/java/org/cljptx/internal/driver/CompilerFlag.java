package org.cljptx.internal.driver;

import static org.cljptx.internal.driver.Flag.Form.ASSIGNED;
import static org.cljptx.internal.driver.Flag.Form.JOINED;
import static org.cljptx.internal.driver.Flag.Form.JOINED_OR_SEPARATE;
import static org.cljptx.internal.driver.Flag.Form.OPTIONAL;

/** The flags that change what a compilation means. {@link SettingsBuilder} reads them. */
public enum CompilerFlag implements Flag {
  DEFINE("-D", JOINED_OR_SEPARATE, "NAME[=VALUE]", "define a macro"),
  UNDEFINE("-U", JOINED_OR_SEPARATE, "NAME", "undefine a macro"),
  INCLUDE_DIRECTORY("-I -isystem", JOINED_OR_SEPARATE, "DIR", "search DIR for headers"),
  INCLUDE("-include", JOINED_OR_SEPARATE, "FILE", "include FILE first"),
  STANDARD(
      "-cl-std -std -cl-nv-cstd",
      ASSIGNED,
      "CL1.0|CL1.1|CL1.2|CL2.0|CL3.0|CL3.1",
      "the language version (default CL3.0, also taking programs for CL1.2)"),

  ARCHITECTURE(
      "-arch -march -cl-nv-arch",
      ASSIGNED,
      "sm_NN",
      "sm_50 or later, or 'native' (default sm_75); a list for a .fatbin or .h"),
  ABI("--abi", ASSIGNED, "opencl|cuda", "the loader that the PTX is for (default opencl)"),
  PTX_VERSION("--ptx-version", ASSIGNED, "X.Y", "the PTX version (default: as old as will do)"),
  MAX_REGISTERS("-cl-nv-maxrregcount", ASSIGNED, "N", "let each kernel use at most N registers"),

  OPTIMIZE("-O", JOINED, "0|1|2|3", "the optimisation level (default 3)"),
  NV_OPTIMIZE("-cl-nv-opt-level", ASSIGNED, "N", "the same as -ON"),
  OPT_DISABLE("-cl-opt-disable", "the same as -O0"),
  STRICT_ALIASING(
      "-cl-strict-aliasing -fstrict-aliasing",
      "assume that objects are accessed through their own types"),
  NO_STRICT_ALIASING("-fno-strict-aliasing", "do not assume that (the default)"),

  SINGLE_PRECISION_CONSTANT("-cl-single-precision-constant", "read 1.0 as 1.0f"),
  DENORMS_ARE_ZERO("-cl-denorms-are-zero", "flush float denormals to zero"),
  CORRECTLY_ROUNDED_DIVIDE_SQRT(
      "-cl-fp32-correctly-rounded-divide-sqrt", "round float division and sqrt correctly"),
  MAD_ENABLE("-cl-mad-enable", "allow a * b + c to be fused"),
  NO_SIGNED_ZEROS("-cl-no-signed-zeros -cl-no-signed-zeroes", "ignore the sign of zero"),
  UNSAFE_MATH_OPTIMIZATIONS("-cl-unsafe-math-optimizations", "allow inexact algebraic rewrites"),
  FINITE_MATH_ONLY("-cl-finite-math-only", "assume that there are no NaNs or infinities"),
  FAST_RELAXED_MATH("-cl-fast-relaxed-math", "the last two, and cheaper maths functions"),

  DEBUG("-g", "describe lines, variables and types for debuggers"),
  LINE_TABLES(
      "-lineinfo -gline-tables-only -nv-line-info",
      "describe lines only, and leave the code as it is"),
  NO_DEBUG("-g0", "describe nothing (the default)"),
  SOURCE_IN_PTX("--source-in-ptx", "-lineinfo, with the source's lines as comments in the PTX"),

  EXPLAIN(
      "--explain", OPTIONAL, "TOPIC,...", "remark on what makes kernels slow, and on their loops"),
  EXPLAIN_KERNELS("--explain-kernels", ASSIGNED, "NAME,...", "remark only on these kernels"),
  EXPLAIN_GROUP(
      "--explain-group", ASSIGNED, "X[,Y[,Z]]", "the work-group size that remarks assume"),
  CHECK_PTX("--check-ptx", "run ptxas, and report its complaints at the source's lines"),
  PTXAS_OPTION("-Xptxas", ASSIGNED, "OPTION,...", "pass options to ptxas whenever it runs"),

  WARNING("-W", JOINED, "NAME", "-Wall, -Werror, -WNAME, -Wno-NAME, -Werror=NAME"),
  NO_WARNINGS("-w", "give no warnings"),
  ERROR_LIMIT("-ferror-limit", ASSIGNED, "N", "stop after N errors; 0 for never (default 20)"),
  VERIFY("-verify", OPTIONAL, "PREFIX,...", "compare diagnostics with expected-error comments"),

  DISABLE_PASS("--disable-pass", ASSIGNED, "NAME,...", "leave out passes that are not required"),
  PRINT_AFTER("--print-after", ASSIGNED, "NAME,...", "print the IR or PTX after these passes"),
  VERIFY_EACH("--verify-each", "verify the IR after each pass"),
  VARIANT("--variant", ASSIGNED, "KERNEL/FACT/...", "compile one kernel for some of its launches"),
  VARIANT_PROSPECTS("--variant-prospects", "say in the PTX which variants are worth making"),
  UNIFORM_WORK_GROUP_SIZE("-cl-uniform-work-group-size", "always holds"),
  KERNEL_ARG_INFO("-cl-kernel-arg-info", "always holds"),
  NO_SUBGROUP_IFP("-cl-no-subgroup-ifp", "accepted; changes nothing"),
  NV_VERBOSE("-cl-nv-verbose", "print resource usage if ptxas is on PATH");

  private final Syntax syntax;

  CompilerFlag(String names, String help) {
    this(names, Form.SWITCH, "", help);
  }

  CompilerFlag(String names, Form form, String value, String help) {
    this.syntax = new Syntax(names, form, value, help);
  }

  @Override
  public Syntax syntax() {
    return syntax;
  }
}
