package org.cljptx.internal.opencl.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.Provenance;
import org.cljptx.internal.runtime.variants.VariantSource;

/** A program's variants for the process of our own platform, which asks a {@link VariantDesk}. */
public final class RemoteVariants implements VariantSource {
  /**
   * Ten times what variants may cost a program. The platform is mostly for short runs under tools.
   */
  private static final long LEAST_WORTH_NANOSECONDS = 3_000_000_000L;

  private final UnaryOperator<Message> session;
  private final byte[] ticket;

  private RemoteVariants(UnaryOperator<Message> session, byte[] ticket) {
    this.session = session;
    this.ticket = ticket;
  }

  public static Provenance provenance(UnaryOperator<Message> session) {
    return (program, gpu) -> {
      Message reply =
          session.apply(request("recognise").add("ptx", program.ptx()).add("gpu", gpu.name()));
      return reply.has("program")
          ? Optional.of(new RemoteVariants(session, reply.bytes("program")))
          : Optional.empty();
    };
  }

  private static Message request(String action) {
    return new Message().add("request", "variants").add("action", action);
  }

  private Message ask(String action, byte[] operand) {
    return session.apply(request(action).add("program", ticket).add("operand", operand));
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
