package org.cljptx.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.ElementFit;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.ValueEncoder;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;
import org.jspecify.annotations.Nullable;

/** A kernel with its arguments, from {@link Kernel#with}. Immutable, so any queues may share it. */
public final class KernelCall {
  final Kernel kernel;
  final List<Argument> arguments = new ArrayList<>();
  final List<Lifetime> uses = new ArrayList<>();

  KernelCall(Kernel kernel, @Nullable Object[] values) {
    this.kernel = kernel;
    KernelDescription description = kernel.description();
    List<KernelParameter> parameters = description.parameters();
    if (values.length != parameters.size()) {
      throw new IllegalArgumentException(
          "kernel '%s' takes %s arguments (%s), not %s"
              .formatted(
                  description.name(),
                  parameters.size(),
                  parameters.stream().map(KernelParameter::name).collect(joining(", ")),
                  values.length));
    }
    for (KernelParameter parameter : parameters) {
      try {
        arguments.add(bind(parameter, values[arguments.size()]));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "parameter '%s' (%s) of kernel '%s' %s"
                .formatted(
                    parameter.name(), parameter.typeName(), description.name(), e.getMessage()),
            e);
      }
    }
    requireLocalMemoryFits(description);
    uses.add(kernel.program.lifetime);
  }

  private Argument bind(KernelParameter parameter, @Nullable Object value) {
    return switch (parameter.kind()) {
      case VALUE -> new Argument.Value(ValueEncoder.encode(parameter, value));
      case GLOBAL_POINTER, CONSTANT_POINTER ->
          value == null
              ? new Argument.NullPointer()
              : bindBuffer(parameter, as(Buffer.class, value));
      case LOCAL_POINTER -> new Argument.Local(as(LocalMemory.class, value).bytes());
      case IMAGE -> bindImage(parameter, as(Image.class, value));
      case SAMPLER -> new Argument.Value(ImageAbi.bits(as(Sampler.class, value)));
    };
  }

  private Argument bindBuffer(KernelParameter parameter, Buffer buffer) {
    use("a buffer", buffer.device, buffer.lifetime);
    ElementFit.require(buffer.element, parameter.element());
    return new Argument.Pointer(buffer.memory);
  }

  private Argument bindImage(KernelParameter parameter, Image image) {
    use("an image", image.device, image.lifetime);
    if (!ImageAbi.shapeOf(parameter).equals(Optional.of(image.shape().type()))) {
      throw new IllegalArgumentException("got a " + image.shape());
    }
    ImageFormat.ChannelOrder order = image.format().order();
    if (ImageAbi.isDepth(parameter) != (order == ImageFormat.ChannelOrder.DEPTH)) {
      throw new IllegalArgumentException("got an image with the channel order " + order);
    }
    return new Argument.Pixels(
        image.memory, image.shape(), image.format(), parameter.isWritableImage());
  }

  private void use(String what, Device owner, Lifetime lifetime) {
    if (!owner.equals(kernel.program.device)) {
      throw new IllegalArgumentException("got " + what + " of another device");
    }
    lifetime.requireOpen();
    uses.add(lifetime);
  }

  private static <T> T as(Class<T> type, @Nullable Object value) {
    if (value == null || !type.isInstance(value)) {
      throw ValueEncoder.mismatch(
          (type == Image.class ? "an " : "a ") + type.getSimpleName(), value);
    }
    return type.cast(value);
  }

  private void requireLocalMemoryFits(KernelDescription description) {
    long bytes = description.localBytes();
    for (Argument argument : arguments) {
      bytes += argument instanceof Argument.Local local ? local.bytes() : 0;
    }
    long limit = kernel.program.device.info().localMemoryBytes();
    if (bytes > limit) {
      throw new IllegalArgumentException(
          "kernel '%s' needs %s bytes of local memory, and the device has %s"
              .formatted(description.name(), bytes, limit));
    }
  }
}
