package org.cljptx.test.generate;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.test.runtime.Kernels;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated classes compile without a warning, and give kernels what C's layout asks for. */
class GeneratedClassTest {
  private final Device cpu = Device.cpu();
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) {
    project = new Project(folder);
  }

  @AfterEach
  void close() {
    cpu.close();
  }

  @Test
  void bfloatIsAFloatAsAParameterAndBitsInABuffer() throws Exception {
    project.write(
        "cl/k.cl",
        "kernel void k(global bfloat162 *out, bfloat16 x) { *out = (bfloat162)(x, -x); }");
    project.generate(0, "--architectures sm_52,sm_80");
    assertEquals(
        "[16320, -16448]",
        project.run(
            cpu,
            """
            var out = device.allocate(Layout.SHORT, 2);
            queue.launch(new KKernels(device).k(out, 1.501f), Range.of(1));
            return Arrays.toString(queue.download(out));
            """));
  }

  @Test
  void parametersMayNotDependOnTheArchitecture() throws Exception {
    project.write(
        "cl/k.cl", "typedef struct { int a[__CLJ_PTX_ARCH__]; } S; kernel void k(S s) {}");
    project.generate(0, "--architectures sm_80");
    project.generate(1, "--architectures sm_80,sm_90");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpu", "gpu"})
  void recordsHaveTheKernelsLayout(String name) throws Exception {
    try (Device device = name.equals("gpu") ? Kernels.gpu() : Device.cpu()) {
      project.write(
          "cl/k.cl",
          """
          typedef struct __attribute__((packed)) { char c; double d; } tight;
          typedef union { uint bits; float value; } either;
          typedef struct {
            uchar tag; float3 at; short grid[2][2]; tight parts[2]; either e; struct { long n; };
          } all_kinds;
          kernel void k(all_kinds in, int8 v, global all_kinds *out, constant float4 *c,
                        local int *tile) {
            *tile = v.s7;
            out[1].tag = in.tag + 1;
            out[1].at = in.at.zyx + c[0].w;
            out[1].grid[0][1] = in.grid[1][0];
            out[1].parts[1].d = in.parts[0].d + in.parts[1].c;
            out[1].e.bits = in.e.value;
            out[1].n = in.n + *tile;
          }
          """);
      project.generate(0, "--architectures sm_52,sm_75");
      assertEquals(
          "[-55, Float3[x=13.0, y=12.0, z=11.0], [0, 6, 0, 0], Tight[c=0, d=9.5], [2, 0, 0, 0], 4294967304]",
          project.run(
              device,
              """
              var parts = new KKernels.Tight[] {
                  new KKernels.Tight((byte) 1, 0.5), new KKernels.Tight((byte) 9, 2)};
              var in = new KKernels.AllKinds((byte) 200, new KKernels.Float3(1, 2, 3),
                  new short[] {4, 5, 6, 7}, parts, new KKernels.Either(new byte[] {0, 0, 0, 0x40}), 1L << 32);
              var out = device.allocate(KKernels.AllKinds.LAYOUT, 2);
              var c = device.upload(Layout.FLOAT, new float[] {0, 0, 0, 10});
              var v = new KKernels.Int8(1, 2, 3, 4, 5, 6, 7, 8);
              queue.launch(new KKernels(device).k(in, v, out, c, Layout.INT.local(1)), Range.of(1));
              var got = queue.download(out)[1];
              return List.of(got.tag(), got.at(), Arrays.toString(got.grid()), got.parts()[1],
                  Arrays.toString(got.e().bytes()), got.n());
              """));
    }
  }

  @Test
  void anyNameWillDo() throws Exception {
    project.write(
        "cl/new/2 -x.cl",
        """
        typedef struct { int class, class_, hashCode, read, bytes, at, LAYOUT, Layout[2], _; } layout;
        typedef struct { int größe; layout Layout_; struct { int n; } object; global int *p; } Device;
        typedef struct { int x; } DEVICE;
        typedef struct { int x; } 字;
        struct hidden;
        kernel void close(global int *this, int kernels, layout Layout_) { *this = kernels + Layout_.class_; }
        kernel void wait(void) {}
        kernel void yield(global Device *Device_, DEVICE new, 字 $, global struct hidden *null) {}
        kernel void größe(global void *a, global float (*b)[4], image2d_t Image, sampler_t Sampler) {}
        """);
    project.generate(0, "-w");
    assertEquals(
        "42",
        project.run(
            cpu,
            """
            var out = device.allocate(Layout.INT, 1);
            var value = new app.new_._2XKernels.Layout_(1, 2, 3, 4, 5, 6, 7, new int[2], 8);
            var kernels = new app.new_._2XKernels(device);
            queue.launch(kernels.wait_(), Range.of(1));
            queue.launch(kernels.close_(out, 40, value), Range.of(1));
            return queue.download(out)[0];
            """));
  }

  @Test
  void listsTooLongForJavaAreUntyped() throws Exception {
    String longs = IntStream.range(0, 128).mapToObj(i -> "long n" + i).collect(joining(";"));
    project.write(
        "cl/k.cl",
        "typedef struct { %s; } wide; kernel void a(wide w) {} kernel void b(%s) {}"
            .formatted(longs, longs.replace(';', ',')));
    project.generate(0, "");
    project.run(
        cpu,
        """
        var kernels = new KKernels(device);
        kernels.a(new KKernels.Wide(new byte[1024]));
        return kernels.b(Collections.nCopies(128, 1L).toArray());
        """);
  }

  @Test
  void aWrongArgumentDoesNotCompile() throws Exception {
    project.write("cl/k.cl", "kernel void k(global float *x) {}");
    project.generate(0, "");
    String errors =
        project.javac("return new KKernels(device).k(device.allocate(Layout.DOUBLE, 1));");
    assertTrue(errors.contains("incompatible types"), errors);
  }

  @Test
  void aFaultNamesItsLineThoughTheSourcesAreGone() throws Exception {
    project.write(
        "cl/k.cl",
        "#ifndef __NVPTX__\n#include <put.h>\n#endif\nkernel void k(global int *x) {\n#ifndef __NVPTX__\nput(x);\n#endif\n}");
    project.write("include/put.h", "\nvoid put(global int *x) { x[INDEX] = 1; }");
    project.generate(0, "-I include -DINDEX=1");
    Files.delete(project.folder().resolve("cl/k.cl"));
    Files.delete(project.folder().resolve("include/put.h"));
    String launch =
        """
        var x = device.allocate(Layout.INT, 1);
        queue.launch(new KKernels(device).k(x), Range.of(1));
        return queue.download(x);
        """;
    String message =
        assertThrows(DeviceException.class, () -> project.run(cpu, launch)).getMessage();
    assertTrue(message.contains("include/put.h:2") && message.contains("out-of-bounds"), message);
  }
}
