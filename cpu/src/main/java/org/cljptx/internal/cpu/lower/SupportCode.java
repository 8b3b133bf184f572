package org.cljptx.internal.cpu.lower;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The native half of the CPU device: files of LLVM IR that become one module, which is linked into
 * every program before it is optimised.
 *
 * <p>They define the device library's target layer ({@code target.h}) and the functions that
 * instrumented code calls. Each of those takes the running work-item as an added last parameter.
 * Whatever is rare or needs judgement is left to the Java half.
 */
public final class SupportCode {
  private static final List<String> FILES =
      List.of("requests.ll", "memory.ll", "work_item.ll", "waits.ll", "sweep.ll", "half.ll");

  private static final Pattern CONSTANT = Pattern.compile("\\$\\{([\\w.]+)}");

  private SupportCode() {}

  static byte[] text(List<? extends Instrumenter> checks) {
    StringBuilder text = new StringBuilder();
    FILES.forEach(file -> text.append(read(SupportCode.class, file, Map.of())));
    checks.forEach(check -> text.append(check.supportCode()));
    return text.toString().getBytes(UTF_8);
  }

  /** A resource beside {@code owner}, with its own constants and {@link Layout}'s filled in. */
  public static String read(Class<?> owner, String file, Map<String, Long> ownConstants) {
    Map<String, Long> constants = new HashMap<>(Layout.constants());
    constants.putAll(ownConstants);
    try (InputStream text = requireNonNull(owner.getResourceAsStream(file), file)) {
      return CONSTANT
          .matcher(new String(text.readAllBytes(), UTF_8))
          .replaceAll(use -> requireNonNull(constants.get(use.group(1)), use.group()).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
