package org.cljptx.test.matrix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.runtime.Device;
import org.cljptx.test.opencl.OpenClDevice;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Toolchain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs every type and shape of cooperative matrix against plain loops over arrays. */
class MatrixModelTest {
  private static final int CASES_PER_KERNEL = 12;

  enum Topic {
    PRODUCTS,
    TRANSFERS,
    CONVERSIONS,
    ARITHMETIC;

    /** Only the GPU has other code for each memory and layout. */
    List<? extends Case> cases(boolean forGpu) {
      return switch (this) {
        case PRODUCTS -> ProductCase.all();
        case TRANSFERS -> ElementCases.transfers(forGpu ? 4 : 1);
        case CONVERSIONS -> ElementCases.conversions();
        case ARITHMETIC -> ElementCases.arithmetic();
      };
    }
  }

  @ParameterizedTest
  @EnumSource
  void onCpu(Topic topic) {
    try (RuntimeHost host = RuntimeHost.cpu()) {
      check(topic.cases(false), Toolchain.cljPtx("clj-ptx", host), "-O0");
    }
  }

  @ParameterizedTest
  @EnumSource
  void onGpu(Topic topic) {
    checkOnGpu(topic.cases(true));
  }

  /** Older architectures have other instructions, which later ones still run. */
  @Test
  void productsOfOlderGpus() {
    checkOnGpu(
        ProductCase.all().stream().filter(ProductCase::runsOnTuring).toList(), "-arch=sm_75");
    checkOnGpu(
        ProductCase.all().stream().filter(each -> each.a().element() == Element.DOUBLE).toList(),
        "-arch=sm_80");
  }

  @Test
  void unoptimizedOnGpu() {
    checkOnGpu(sample(40), "-O0");
  }

  @Test
  void throughOpenCl() {
    Optional<OpenClDevice> nvidia = OpenClDevice.nvidia();
    assumeTrue(nvidia.isPresent(), "NVIDIA's OpenCL is missing");
    try (OpenClDevice device = nvidia.get()) {
      check(sample(10), Toolchain.cljPtx("clj-ptx", device));
    }
  }

  private static List<Case> sample(int step) {
    List<Case> all = Stream.of(Topic.values()).<Case>flatMap(t -> t.cases(true).stream()).toList();
    return IntStream.iterate(0, i -> i < all.size(), i -> i + step + 1).mapToObj(all::get).toList();
  }

  private static void checkOnGpu(List<? extends Case> cases, String... options) {
    assumeFalse(Device.gpus().isEmpty(), "there is no GPU");
    try (RuntimeHost host = RuntimeHost.gpu()) {
      check(cases, Toolchain.cljPtx("clj-ptx", host), options);
    }
  }

  private static Stream<MatrixKernel> kernels(List<? extends Case> cases) {
    return IntStream.range(0, (cases.size() + CASES_PER_KERNEL - 1) / CASES_PER_KERNEL)
        .parallel()
        .mapToObj(
            index -> {
              var kernel = new MatrixKernel(index);
              cases.stream()
                  .skip((long) index * CASES_PER_KERNEL)
                  .limit(CASES_PER_KERNEL)
                  .forEach(kernel::add);
              return kernel;
            });
  }

  private static void check(List<? extends Case> cases, Toolchain toolchain, String... options) {
    List<String> mistakes =
        kernels(cases)
            .flatMap(kernel -> kernel.mistakesOn(toolchain, List.of(options)).stream())
            .toList();
    assertEquals(0, mistakes.size(), () -> String.join("", mistakes));
  }
}
