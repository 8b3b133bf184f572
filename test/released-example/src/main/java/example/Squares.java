package example;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;

/** Compiles a kernel from a string, and launches it on the CPU device. */
public final class Squares {
  private static final String KERNEL =
      """
      #include "square.h"
      __kernel void squares(__global int *out) {
        int i = get_global_id(0);
        out[i] = square(i);
      }
      """;

  private Squares() {}

  public static void main(String[] arguments) {
    CompileOptions options =
        CompileOptions.builder()
            .header("square.h", "int square(int x) { return x * x; }")
            .forCpu() // For Device.gpu(0): .abi(Abi.CUDA).architecture("native")
            .build();
    Compilation compilation = CljPtx.compile(Source.ofText("squares.cl", KERNEL), options);
    compilation.diagnostics().forEach(System.err::print);

    int[] squares = new int[8];
    try (Device device = Device.cpu()) { // Closing a device closes all that it made.
      Kernel kernel = device.load(compilation.program()).kernel("squares");
      Buffer out = device.allocate((long) Integer.BYTES * squares.length);
      Queue queue = device.newQueue();
      Event launch = queue.launch(kernel.with(out), Range.of(squares.length));
      queue.read(out, 0, IntBuffer.wrap(squares), launch).await();
    }
    System.out.println(Arrays.toString(squares));
  }
}
