package org.cljptx.test.intercept;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of {@code clj-ptx exec} share. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class InterceptionTest {
  static final String KERNEL = "kernel void fill(global float *x) { *x = 1; }";

  /** We refuse it, and the test driver does not. */
  static final String REFUSED = "kernel void fill(global float *x) { *x = mystery; }";

  Rig rig;

  @BeforeAll
  static void buildRig() throws Exception {
    Rig.build();
  }

  @BeforeEach
  void createRig(@TempDir Path folder) throws IOException {
    rig = new Rig(folder);
  }
}
