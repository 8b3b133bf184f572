package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.wire.Checksum;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.program.Abi;
import org.cljptx.program.PtxProgram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantServiceTest {
  private static final Task TASK =
      new Task(Step.BUILD, List.of(), List.of("-DN=1"), "", Job.Target.CUDA);

  @TempDir Path folder;

  /** The PTX that it makes counts the flags. */
  private static Product compile(Task task) {
    var program = new PtxProgram(task.flags().size() + " flags\n", Abi.CUDA, "sm_90", List.of());
    return new Product(Loadables.encode(program, ""), Map.of(), /* repeatable= */ true);
  }

  private VariantService service(boolean enabled) {
    var cache = new ProgramCache(folder, 1 << 20);
    return new VariantService(cache, "this build", VariantServiceTest::compile, enabled);
  }

  private static Optional<Origins.Known> load(VariantService service) {
    service.introduce(TASK, compile(TASK));
    return service.recognise("1 flags\n".getBytes(UTF_8), new byte[] {9});
  }

  @Test
  void aTicketIsAllThatAServiceNeeds() {
    Origins.Known known = load(service(true)).orElseThrow();
    Message ticket = Message.parse(known.ticket().get().toBytes());
    VariantSource again = service(true).redeem(ticket);
    again.remember(new byte[] {7});
    assertArrayEquals(new byte[] {7}, known.source().recall());
    assertEquals(Optional.of("2 flags\n// variant: gr??e\n"), again.build(Variant.parse("größe")));
    assertTrue(known.source().isBuilt(Variant.parse("größe")));
  }

  @Test
  void aProgramIsNotTakenForAnotherOfTheSameChecksum() {
    var random = new Random(1);
    Map<Long, String> seen = new HashMap<>();
    String ptx;
    String twin;
    do {
      ptx = Long.toHexString(random.nextLong());
      twin = seen.put(Checksum.of(ptx.getBytes(UTF_8)), ptx);
    } while (twin == null);
    var program = new PtxProgram(ptx, Abi.CUDA, "sm_90", List.of());
    var product = new Product(Loadables.encode(program, ""), Map.of(), /* repeatable= */ true);
    VariantService service = service(true);
    service.introduce(TASK, product);
    assertEquals(Optional.empty(), service.recognise(twin.getBytes(UTF_8), new byte[0]));
    service.introduce(TASK, product);
    assertTrue(service.recognise(ptx.getBytes(UTF_8), new byte[0]).isPresent());
    assertEquals(Optional.empty(), service(true).recognise(twin.getBytes(UTF_8), new byte[0]));
    assertTrue(service(true).recognise(ptx.getBytes(UTF_8), new byte[0]).isPresent());
  }

  @Test
  void aRehearsalLeavesNothingInTheCache() throws IOException {
    var cache = new ProgramCache(folder, 1 << 20);
    new ServiceRehearsal(cache, List.of(CompileService.PROSPECTS_FLAG)).run();
    assertEquals(new ProgramCache.Usage(0, 0), cache.usage());
  }

  @Test
  void withoutVariantsItKnowsNoProgram() {
    assertTrue(load(service(true)).isPresent());
    assertEquals(Optional.empty(), load(service(false)));
  }
}
