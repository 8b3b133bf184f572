package org.cljptx.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessLimitTest {
  @Test
  void namesTheLimitThatLeavesNoRoomForAStack(@TempDir Path cache)
      throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -d 1000000; echo 'kernel void k() {}' | \"$0\" - -o -",
                System.getProperty("cljptx.launcher"))
            .redirectErrorStream(true);
    builder.environment().put("XDG_CACHE_HOME", cache.toString());
    Process command = builder.start();
    String output = new String(command.getInputStream().readAllBytes(), UTF_8);

    assertEquals(1, command.waitFor(), output);
    assertTrue(output.startsWith("clj-ptx: error: cannot start a thread"), output);
    assertTrue(output.contains("ulimit"), output);
    assertEquals(1, output.lines().count(), output);
  }
}
