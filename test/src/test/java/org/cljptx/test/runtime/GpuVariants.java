package org.cljptx.test.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Supplier;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.VariantCompiler;
import org.cljptx.program.Abi;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;

/** Variants in the runtime, over the stand-in for CUDA's driver, whose own mark their results. */
final class GpuVariants {
  private static final String SOURCE =
      "kernel void tuned(global int *out, global int *in, int value) { *out = *in + value; }";
  private static final int STEADY_LAUNCHES = 300;
  private static final int VARIANT_MARK = 1000;

  private final Queue queue;
  private final Buffer zeros;
  private final Buffer out;
  private final Kernel kernel;

  private GpuVariants(Device device) {
    queue = device.newQueue();
    zeros = device.allocate(64);
    out = device.allocate(64);
    kernel = Kernels.load(device, SOURCE).kernel("tuned");
  }

  static void check() throws IOException {
    guardsAndChoices();
    sourcesAreThoseOfTheGeneralCode();
  }

  private static void sourcesAreThoseOfTheGeneralCode() throws IOException {
    Path folder = Path.of(System.getenv("XDG_CACHE_HOME"));
    Path header = Files.writeString(folder.resolve("n.h"), "#define N 1234");
    String text = "#include \"n.h\"\nkernel void k(global int *x) { *x = N; }";
    PtxProgram program = compile(text, folder);
    Files.writeString(header, "#define N 5678");
    assertTrue(variantOf(program, Optional.empty()).orElseThrow().contains("1234"));
    assertEquals(
        Optional.empty(), variantOf(compile(text + "// __TIME__", folder), Optional.empty()));

    String bundled = "kernel void k(global int *x) { *x = 4321; }";
    String bundle =
        "{\"name\": \"k.cl\", \"source\": \"%s\", \"flags\": [], \"headers\": []}"
            .formatted(Base64.getEncoder().encodeToString(bundled.getBytes(UTF_8)));
    PtxProgram other = compile(bundled.replace("4321", "8765"), folder);
    assertEquals(Optional.empty(), variantOf(other, Optional.of(() -> bundle)));
    assertTrue(
        variantOf(compile(bundled, folder), Optional.of(() -> bundle))
            .orElseThrow()
            .contains("4321"));
  }

  private static PtxProgram compile(String text, Path folder) {
    var options = CompileOptions.builder().abi(Abi.CUDA).workingDirectory(folder).build();
    return (PtxProgram) CljPtx.compile(Source.ofText("k.cl", text), options).program();
  }

  private static Optional<String> variantOf(PtxProgram program, Optional<Supplier<String>> bundle) {
    return VariantCompiler.provenance(bundle)
        .sourceOf(program, Device.gpus().get(0))
        .flatMap(source -> source.build(Variant.parse("k")));
  }

  private static void guardsAndChoices() {
    try (Device device = Device.gpu(0)) {
      var first = new GpuVariants(device);
      first.launchUntilSteady();
      assertEquals(8, first.add(first.out, first.zeros, 8));
      assertEquals(7, first.add(first.zeros.slice(0, 4), first.zeros, 7));
      assertEquals(7 + 7 + VARIANT_MARK, first.add(first.out, first.zeros, 7));
    }
    try (Device device = Device.gpu(0)) {
      assertEquals(0, new GpuVariants(device).launchUntilSteady(), "it was on trial again");
    }
    System.setProperty("cljptx.variants", "false");
    try (Device device = Device.gpu(0)) {
      var off = new GpuVariants(device);
      for (int i = 0; i < STEADY_LAUNCHES; i++) {
        assertEquals(7, off.add(off.out, off.zeros, 7));
      }
    }
  }

  /** Returns the launches of the general code after the first of a variant. */
  private int launchUntilSteady() {
    int general = -1;
    for (int steady = 0; steady < STEADY_LAUNCHES; ) {
      boolean isVariant = add(out, zeros, 7) == 7 + VARIANT_MARK;
      general = isVariant ? Math.max(general, 0) : general < 0 ? general : general + 1;
      steady = isVariant ? steady + 1 : 0;
    }
    return general;
  }

  private int add(Buffer target, Buffer source, int value) {
    queue.launch(kernel.with(target, source, value), Range.of(1));
    return Kernels.readInts(queue, target)[0];
  }
}
