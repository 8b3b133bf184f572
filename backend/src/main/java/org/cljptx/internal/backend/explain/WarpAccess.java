package org.cljptx.internal.backend.explain;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.program.KernelParameter;
import org.jspecify.annotations.Nullable;

/** A load or store of global or local memory, as a warp does it. */
record WarpAccess(KernelCode kernel, Instruction instruction, Warp warp) {
  /** The widest access of the GPU; code generation splits larger ones. */
  static final int WIDEST = 16;

  /** What tells the accesses of the source apart. */
  record Site(@Nullable DebugPosition position, Opcode opcode, int addressSpace) {
    static Site of(Instruction access) {
      return new Site(
          Positions.near(access), access.opcode(), access.address().type().addressSpace());
    }
  }

  /**
   * Of the versions of an access, only the widest: the others serve odd addresses and remainders.
   */
  static List<WarpAccess> of(KernelCode kernel) {
    var warp = new Warp(kernel);
    Map<Site, Integer> widths = widths(kernel);
    return accesses(kernel)
        .filter(access -> sizeOf(access) == requireNonNull(widths.get(Site.of(access))))
        .map(access -> new WarpAccess(kernel, access, warp))
        .toList();
  }

  /** The most bytes that one instruction accesses at each site. */
  static Map<Site, Integer> widths(KernelCode kernel) {
    return accesses(kernel).collect(Collectors.toMap(Site::of, WarpAccess::sizeOf, Math::max));
  }

  private static Stream<Instruction> accesses(KernelCode kernel) {
    return kernel
        .instructions()
        .filter(access -> access.opcode() == Opcode.LOAD || access.opcode() == Opcode.STORE)
        .filter(
            access ->
                access.address().type().isPointer(AddressSpace.GLOBAL)
                    || access.address().type().isPointer(AddressSpace.LOCAL));
  }

  private static int sizeOf(Instruction access) {
    long size = access.function().module().dataLayout().storeSizeOf(access.accessType());
    return (int) Math.min(Math.min(size, access.alignment()), WIDEST);
  }

  Site site() {
    return Site.of(instruction);
  }

  int size() {
    return sizeOf(instruction);
  }

  boolean isGlobal() {
    return instruction.address().type().isPointer(AddressSpace.GLOBAL);
  }

  Inputs inputs() {
    return new Inputs(List.of(instruction.address()));
  }

  /** Empty if the addresses are unknown. */
  Optional<Footprint> footprint() {
    return footprintIn(warp);
  }

  /** The addresses under other guesses, for the same lanes. */
  Optional<Footprint> footprintIn(Warp other) {
    return other
        .valueOf(instruction.address())
        .map(addresses -> Footprint.of(addresses, warp.lanesIn(instruction.block()), size()));
  }

  /** Such as "read of 'in'". */
  String describe() {
    String memory =
        memoryName()
            .map(name -> "'" + name + "'")
            .orElse(isGlobal() ? "global memory" : "local memory");
    return (instruction.opcode() == Opcode.LOAD ? "read of " : "write to ") + memory;
  }

  private Optional<String> memoryName() {
    KernelParameter.Kind kind =
        isGlobal() ? KernelParameter.Kind.GLOBAL_POINTER : KernelParameter.Kind.LOCAL_POINTER;
    List<String> parameters =
        inputs()
            .all()
            .flatMap(input -> kernel.parameter(input).stream())
            .filter(parameter -> parameter.kind() == kind)
            .map(KernelParameter::name)
            .toList();
    // A variable's name starts with that of its function.
    List<String> names =
        parameters.isEmpty()
            ? inputs()
                .all()
                .filter(GlobalVariable.class::isInstance)
                .map(variable -> variable.name().replaceFirst(".*(\\.|_\\$_)(?=\\D)", ""))
                .toList()
            : parameters;
    return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
  }
}
