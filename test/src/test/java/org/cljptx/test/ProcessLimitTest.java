package org.cljptx.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ProcessLimitTest {
  @Test
  void namesTheLimitThatLeavesNoRoomForAStack() throws IOException, InterruptedException {
    Process command =
        new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -d 1000000; echo 'kernel void k() {}' | \"$0\" - -o -",
                System.getProperty("cljptx.launcher"))
            .redirectErrorStream(true)
            .start();
    String output = new String(command.getInputStream().readAllBytes(), UTF_8);

    assertEquals(1, command.waitFor(), output);
    assertTrue(output.startsWith("clj-ptx: error: cannot start a thread"), output);
    assertTrue(output.contains("ulimit"), output);
    assertEquals(1, output.lines().count(), output);
  }
}
