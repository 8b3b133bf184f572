package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.Function;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.VariantSource;

/**
 * The variants of one program on one kind of GPU, in the cache.
 *
 * @param key stands for the compiler, the program and the GPU
 * @param compiler gives a variant's PTX, or nothing
 */
record KeptVariants(
    ResultCache cache, String key, Function<Variant, Optional<String>> compiler, long exitDelay)
    implements VariantSource {
  static String keyOf(String compiler, String program, byte[] gpu) {
    Message key = new Message().add("compiler", compiler).add("program", program).add("gpu", gpu);
    return Digests.of(key.toBytes()) + ProgramCache.NOTE;
  }

  @Override
  public boolean isBuilt(Variant variant) {
    return cache.find(keyOf(variant)).isPresent();
  }

  @Override
  public Optional<String> build(Variant variant) {
    return cache.find(keyOf(variant)).map(entry -> entry.text("ptx")).or(() -> make(variant));
  }

  private Optional<String> make(Variant variant) {
    // ptxas takes only ASCII, even in comments.
    String comment = "// variant: " + variant.toString().replaceAll("[^ -~]", "?") + "\n";
    Optional<String> ptx = compiler.apply(variant).map(code -> code + comment);
    ptx.ifPresent(code -> cache.store(keyOf(variant), new Message().add("ptx", code)));
    return ptx;
  }

  private String keyOf(Variant variant) {
    return Digests.of((key + variant).getBytes(UTF_8)) + ProgramCache.NOTE;
  }

  @Override
  public byte[] recall() {
    return cache.find(key).orElseGet(Message::new).bytes("profile");
  }

  @Override
  public void remember(byte[] profile) {
    cache.store(key, new Message().add("profile", profile));
  }
}
