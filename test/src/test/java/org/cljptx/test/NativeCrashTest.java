package org.cljptx.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.cljptx.internal.cli.Main;
import org.cljptx.internal.llvm.NativeCalls;
import org.junit.jupiter.api.Test;

class NativeCrashTest {
  /** Stands in for a fault of ours: the command, with an input that jumps to a bad address. */
  static final class CrashingCommand {
    public static void main(String[] unused) {
      System.setIn(
          new InputStream() {
            @Override
            public int read() {
              var calls = new NativeCalls(argument -> {});
              System.gc(); // The handlers must outlive a collection.
              calls.call(1, 0);
              return -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
              return read();
            }
          });
      Main.main(new String[] {"-", "-o", "-"});
    }

    private CrashingCommand() {}
  }

  @Test
  void aBadAccessInNativeCodeIsAShortInternalError() throws IOException, InterruptedException {
    Path launcher = Path.of(System.getProperty("cljptx.launcher"));
    var builder = new ProcessBuilder(launcher.toString()).redirectErrorStream(true);
    builder
        .environment()
        .put(
            "CLJ_PTX_JAVA_OPTIONS",
            "-Xshare:off -cp target/test-classes:../driver/target/clj-ptx/lib/* "
                + CrashingCommand.class.getName());
    Process command = builder.start();
    String output = new String(command.getInputStream().readAllBytes(), UTF_8);

    assertEquals(3, command.waitFor(), output);
    assertTrue(output.startsWith("clj-ptx: internal error: "), output);
    assertEquals(2, output.lines().count(), output);
  }
}
