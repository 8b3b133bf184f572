package org.cljptx.internal.opencl.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.Provenance;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceInfo;
import org.jspecify.annotations.Nullable;

/** A program's variants for the process of our own platform, which asks a {@link VariantDesk}. */
public final class RemoteVariants implements VariantSource {
  /**
   * Ten times what variants may cost a program. The platform is mostly for short runs under tools.
   */
  private static final long LEAST_WORTH_NANOSECONDS = 3_000_000_000L;

  private final UnaryOperator<Message> session;
  private final PtxProgram program;
  private final DeviceInfo gpu;

  /** The session's reply on the program. No build waits for it, as few kernels take that long. */
  private @Nullable Message recognition;

  private RemoteVariants(UnaryOperator<Message> session, PtxProgram program, DeviceInfo gpu) {
    this.session = session;
    this.program = program;
    this.gpu = gpu;
  }

  public static Provenance provenance(UnaryOperator<Message> session) {
    return (program, gpu) -> Optional.of(new RemoteVariants(session, program, gpu));
  }

  private synchronized Message recognition() {
    if (recognition == null) {
      recognition =
          session.apply(request("recognise").add("ptx", program.ptx()).add("gpu", gpu.name()));
    }
    return recognition;
  }

  private static Message request(String action) {
    return new Message().add("request", "variants").add("action", action);
  }

  /** Of a program that the session does not know, nothing is kept, and nothing can be built. */
  private Message ask(String action, byte[] operand) {
    Message ticket = recognition();
    return ticket.has("program")
        ? session.apply(request(action).addAll(ticket).add("operand", operand))
        : new Message();
  }

  @Override
  public boolean isBuilt(Variant variant) {
    return ask("find", variant.toString().getBytes(UTF_8)).has("built");
  }

  @Override
  public Optional<String> build(Variant variant) {
    return ask("build", variant.toString().getBytes(UTF_8)).allTexts("ptx").stream().findFirst();
  }

  @Override
  public long exitDelay() {
    return 0;
  }

  @Override
  public long leastWorth() {
    return LEAST_WORTH_NANOSECONDS;
  }

  @Override
  public byte[] recall() {
    return ask("recall", new byte[0]).bytes("profile");
  }

  @Override
  public void remember(byte[] profile) {
    ask("remember", profile);
  }
}
