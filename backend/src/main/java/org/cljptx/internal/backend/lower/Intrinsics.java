package org.cljptx.internal.backend.lower;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The intrinsics that the back end can compile. It aborts the process on any other, and on one that
 * the architecture lacks, so this is an allow-list.
 */
final class Intrinsics {
  private static final Set<String> PORTABLE =
      Set.of(
          ("abs smin smax umin umax scmp ucmp bitreverse bswap ctlz cttz ctpop fshl fshr sadd.sat"
                  + " ssub.sat uadd.sat usub.sat sshl.sat ushl.sat sadd.with.overflow"
                  + " ssub.with.overflow smul.with.overflow uadd.with.overflow usub.with.overflow"
                  + " umul.with.overflow fabs copysign fma fmuladd sqrt floor ceil trunc rint"
                  + " nearbyint round roundeven minnum maxnum minimum maximum is.fpclass fptosi.sat"
                  + " fptoui.sat vector.reduce.add vector.reduce.mul vector.reduce.and"
                  + " vector.reduce.or vector.reduce.xor vector.reduce.smin vector.reduce.smax"
                  + " vector.reduce.umin vector.reduce.umax vector.reduce.fadd vector.reduce.fmul"
                  + " memcpy memcpy.inline memmove memset memset.inline ptrmask trap debugtrap assume"
                  + " expect expect.with.probability is.constant objectsize donothing sideeffect"
                  + " lifetime.start lifetime.end invariant.start invariant.end strip.invariant.group"
                  + " experimental.noalias.scope.decl dbg.declare dbg.value dbg.label dbg.assign")
              .split(" "));

  private static final String NVVM = "llvm.nvvm.";

  private record Family(String pattern, int sm, int ptx) {}

  /** The first match decides. */
  private static final List<Family> NVVM_FAMILIES =
      List.of(
          new Family("read\\.ptx\\.sreg\\.(.*cluster.*|aggr_smem_size)", 90, 78),
          new Family("read\\.ptx\\.sreg\\..*", 0, 0),
          new Family(
              "barrier0(\\.(and|or|popc))?|barrier(\\.n|\\.sync(\\.cnt)?)?|bar(\\.warp)?\\.sync",
              0,
              0),
          new Family("membar\\.(cta|gl|sys)|isspacep\\.(global|shared|local|const)|exit", 0, 0),
          new Family("shfl\\.sync\\..*|vote\\..*\\.sync|activemask|fns", 0, 0),
          new Family("match\\..*", 70, 60),
          new Family("nanosleep", 70, 63),
          new Family("redux\\.sync\\.(u?min|u?max|add|and|or|xor)", 80, 70),
          new Family(
              "cp\\.async\\.(c[ag]\\.shared\\.global\\..*|commit\\.group|wait\\.(group|all))",
              80,
              70),
          new Family("idp[24]a\\..*", 61, 50),
          new Family("atomic\\.load\\.(inc|dec)\\.32", 0, 0),
          new Family("atomic\\..*\\.gen\\.[if]\\.(cta|sys)", 60, 50),
          new Family("ldu\\.global\\.[ifp]", 0, 0),
          new Family("(tex|tld4|txq|suld|sust|suq|istypep|texsurf)\\..*", 0, 0),
          new Family("ex2\\.approx\\.f16(x2)?", 75, 70),
          new Family("fma\\.rn(\\.ftz)?(\\.sat)?\\.f16(x2)?", 53, 42),
          new Family("f(min|max)(\\.ftz)?(\\.nan)?\\.xorsign\\.abs\\.f(16(x2)?)?", 86, 72),
          new Family("f(min|max)(\\.ftz)?(\\.nan\\.f|(\\.nan)?\\.f16(x2)?)", 80, 70),
          new Family("(fmin|fmax|floor|ceil|fabs|round|trunc|saturate)(\\.ftz)?\\.[fd]", 0, 0),
          new Family("(ex2|lg2|sin|cos|sqrt|rsqrt|div)\\.approx(\\.ftz)?\\.f", 0, 0),
          new Family(
              "rsqrt\\.approx(\\.ftz)?\\.d|rcp\\.approx\\.ftz\\.[fd]|div\\.full(\\.ftz)?|sqrt\\.f",
              0,
              0),
          new Family("(add|mul|div|fma|rcp|sqrt)\\.r[nzmp](\\.ftz)?\\.[fd]", 0, 0),
          new Family("(f|d|u?i|u?ll)2(f|d|u?i|u?ll)\\.r[nzmp](\\.ftz)?|f2h\\.rn(\\.ftz)?", 0, 0),
          new Family("d2i\\.(lo|hi)|lohi\\.i2d|prmt|(mulhi|mul24|sad)\\..*", 0, 0));

  private Intrinsics() {}

  /** What an intrinsic needs, given its name without type suffixes; empty if it is not allowed. */
  static Optional<Requirement> requirement(String name) {
    if (!name.startsWith(NVVM)) {
      return PORTABLE.contains(name.substring("llvm.".length()))
          ? Optional.of(Requirement.NONE)
          : Optional.empty();
    }
    String suffix = name.substring(NVVM.length());
    return NVVM_FAMILIES.stream()
        .filter(family -> suffix.matches(family.pattern()))
        .findFirst()
        .map(family -> new Requirement(family.sm(), family.ptx()));
  }
}
