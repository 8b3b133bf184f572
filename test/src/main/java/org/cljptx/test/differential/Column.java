package org.cljptx.test.differential;

import java.util.List;
import java.util.Locale;
import org.cljptx.test.generator.Program;
import org.cljptx.test.toolchain.Toolchain;

/** The compilers and devices that a campaign can compare. */
enum Column {
  CPU_O0(false),
  CPU(true),
  /** The CPU device with no checks. */
  UNCHECKED(true),
  /** Code as optimised for the GPU, on the CPU device. */
  OPTIMIZED(true),
  POCL(false),
  OPENCL_O0(false),
  OPENCL(true),
  CUDA(true),
  NVIDIA(false);

  /** Each takes its turn. None may change a result. */
  private static final List<List<String>> VARIANTS =
      List.of(
          List.of("-O3"),
          Program.GENERIC_POINTERS,
          List.of("-O3", "-cl-strict-aliasing"),
          List.of("-g"),
          List.of("-O2"),
          Program.COLLECTIVES,
          List.of("-O1"));

  private final boolean optimizes;

  Column(boolean optimizes) {
    this.optimizes = optimizes;
  }

  boolean isOnGpu() {
    return List.of(OPENCL_O0, OPENCL, CUDA, NVIDIA).contains(this);
  }

  /** The options that are in turn for a seed's file. */
  static List<String> variantFor(long seed) {
    return VARIANTS.get((int) (seed / Worker.BATCH % VARIANTS.size()));
  }

  /** With a variant's options, if this column takes them. */
  Candidate open(Devices devices, List<String> variant) {
    return open(devices).with(takes(variant) ? variant : List.of());
  }

  private boolean takes(List<String> variant) {
    return switch (this) {
      case CPU, UNCHECKED, OPENCL, CUDA -> true;
      // The stand-ins have no warps, and their calls no positions.
      case OPTIMIZED -> !variant.equals(Program.COLLECTIVES) && !variant.contains("-g");
      case OPENCL_O0 -> variant.contains("-cl-std=CL2.0") || variant.contains("-g");
      case CPU_O0, POCL, NVIDIA -> false;
    };
  }

  private Candidate open(Devices devices) {
    String name = toString();
    return switch (this) {
      case CPU_O0, CPU -> ours(Toolchain.cljPtx(name, devices.cpu()));
      case UNCHECKED ->
          ours(Toolchain.cljPtx(name, devices.uncheckedCpu())).with(Program.LOCK_STEP);
      case OPTIMIZED -> ours(Toolchain.optimizedForGpu(name, devices.cpu()));
      case OPENCL_O0, OPENCL -> ours(Toolchain.cljPtx(name, devices.nvidia()));
      case CUDA -> ours(Toolchain.cljPtx(name, devices.gpu()));
      // PoCL 3.1 lets the work-items of a group share a struct that was passed by value, and breaks
      // kernels that have both a barrier and a cycle with two entries.
      case POCL ->
          new Candidate(Toolchain.vendor(name, devices.pocl()), List.of("-w", "-cl-opt-disable"))
              .with(Program.COPY_PARAMETERS)
              .with(Program.SINGLE_ENTRIES);
      case NVIDIA -> new Candidate(Toolchain.vendor(name, devices.nvidia()), List.of("-w"));
    };
  }

  private Candidate ours(Toolchain toolchain) {
    return new Candidate(toolchain, List.of("-w"))
        .with(optimizes ? Program.FOLD_CONSTANTS : List.of("-O0"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
