package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.wire.Checksum;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.jspecify.annotations.Nullable;

/** Knows programs by their PTX, and compiles and keeps their variants. */
final class VariantService implements Origins {
  /** Nobody asks about a program of our platform that has no kernel worth a variant. */
  private static final int MOST_FRESH = 128;

  private final ResultCache cache;
  private final String identity;
  private final Workers workers;
  private final boolean enabled;

  /** Notes on the programs that have been built and not yet loaded, by their PTX's checksum. */
  private final Map<Long, Message> fresh = new LinkedHashMap<>();

  VariantService(ResultCache cache, String identity, Workers workers, boolean enabled) {
    this.cache = cache;
    this.identity = identity;
    this.workers = workers;
    this.enabled = enabled;
  }

  /** Takes note of a result that is about to be loaded. */
  void introduce(Task task, Product product) {
    boolean mayVary =
        product.result().hasSubjects()
            || (task.target() == Job.Target.CUDA && task.step() != Step.COMPILE);
    if (enabled && mayVary && product.repeatable() && product.result().succeeded()) {
      var origin = new Origin(task, product.headers(), product.result().subjects());
      byte[] ptx = ptxOf(task, product);
      putFresh(Checksum.of(ptx), new Message().add("ptx", ptx).add("origin", origin.toMessage()));
    }
  }

  private synchronized void putFresh(long checksum, Message note) {
    fresh.put(checksum, note);
    if (fresh.size() > MOST_FRESH) {
      fresh.remove(fresh.keySet().iterator().next());
    }
  }

  private synchronized @Nullable Message takeFresh(long checksum) {
    return fresh.remove(checksum);
  }

  private static byte[] ptxOf(Task task, Product product) {
    return task.target() == Job.Target.CUDA
        ? product.result().program().bytes("ptx")
        : product.result().code();
  }

  @Override
  public Optional<Known> recognise(byte[] binary, byte[] gpu) {
    return enabled ? noteOn(binary).map(note -> known(note, gpu)) : Optional.empty();
  }

  /**
   * A digest of the PTX would take most of the time of a cached build. So a note is found by a
   * checksum, and holds the PTX to compare with, and its digest.
   */
  private Optional<Message> noteOn(byte[] ptx) {
    long checksum = Checksum.of(ptx);
    String key = KeptVariants.keyOf(identity, Long.toString(checksum), new byte[0]);
    Optional<Message> kept = cache.find(key).filter(note -> Arrays.equals(note.bytes("ptx"), ptx));
    Message latest = takeFresh(checksum);
    if (latest == null
        || !Arrays.equals(latest.bytes("ptx"), ptx)
        || (kept.isPresent()
            && Arrays.equals(kept.get().bytes("origin"), latest.bytes("origin")))) {
      return kept;
    }
    cache.store(key, latest.add("digest", Digests.of(ptx)));
    return Optional.of(latest);
  }

  private Known known(Message note, byte[] gpu) {
    Origin origin = Origin.from(note.nested("origin"));
    String program = note.text("digest");
    return new Known(
        origin.subjects(),
        sourceOf(origin, program, gpu),
        () -> origin.toMessage().add("digest", program).add("gpu", gpu));
  }

  @Override
  public VariantSource redeem(Message ticket) {
    return sourceOf(Origin.from(ticket), ticket.text("digest"), ticket.bytes("gpu"));
  }

  @Override
  public void stopCompilers() {
    workers.killUnawaited();
  }

  private VariantSource sourceOf(Origin origin, String program, byte[] gpu) {
    String key = KeptVariants.keyOf(identity, program, gpu);
    return new KeptVariants(cache, key, variant -> compile(origin, variant), /* exitDelay= */ 0);
  }

  /** A header may have changed since the general code was compiled. */
  private Optional<String> compile(Origin origin, Variant variant) {
    Product product = workers.runAside(origin.task().forVariant(variant));
    return product.result().succeeded() && product.headers().equals(origin.headers())
        ? Optional.of(new String(ptxOf(origin.task(), product), UTF_8))
        : Optional.empty();
  }
}
