package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cljptx.runtime.ImageFormat.ChannelOrder;
import org.cljptx.runtime.ImageFormat.ChannelType;
import org.cljptx.runtime.Sampler;

/**
 * The value of an image parameter, split at its colons. Wrong text is an {@link
 * IllegalArgumentException}.
 *
 * @param contents what comes first: values, {@code zeros}, {@code iota}, {@code random} or a file
 * @param properties the size, the channel order and the channel type, each optional, in any order
 */
record ImageWords(String contents, List<String> properties) {
  private static final String SIZES = "[0-9]{1,9}(x[0-9]{1,9})*+";

  /** Takes properties from the end, since the name of a file may have colons of its own. */
  static ImageWords split(String text) {
    List<String> properties = new ArrayList<>();
    String rest = text;
    for (int colon = rest.lastIndexOf(':'); colon >= 0; colon = rest.lastIndexOf(':')) {
      String word = rest.substring(colon + 1);
      if (!word.matches(SIZES)
          && named(ChannelOrder.class, word).isEmpty()
          && named(ChannelType.class, word).isEmpty()) {
        break;
      }
      properties.add(word);
      rest = rest.substring(0, colon);
    }
    return new ImageWords(rest, properties);
  }

  /** Reads the modes of a sampler, which commas separate. */
  static Sampler sampler(String text) {
    List<String> words = List.of(text.split(",", -1));
    List<String> others = new ArrayList<>(words);
    boolean normalized = others.remove("normalized");
    var addressing = one(others, word -> named(Sampler.Addressing.class, word));
    var filter = one(others, word -> named(Sampler.Filter.class, word));
    if (others.size() != addressing.stream().count() + filter.stream().count()) {
      throw new IllegalArgumentException(
          "expected 'normalized', an addressing mode (%s) or a filter (%s), with commas between"
              .formatted(names(Sampler.Addressing.class), names(Sampler.Filter.class)));
    }
    return new Sampler(
        normalized,
        addressing.orElse(Sampler.Addressing.CLAMP_TO_EDGE),
        filter.orElse(Sampler.Filter.NEAREST));
  }

  Optional<List<Integer>> sizes() {
    return one(properties, word -> Optional.of(word).filter(text -> text.matches(SIZES)))
        .map(word -> Arrays.stream(word.split("x")).map(Integer::valueOf).toList());
  }

  Optional<ChannelOrder> order() {
    return one(properties, word -> named(ChannelOrder.class, word));
  }

  /** These words, with a channel order if they have none. */
  ImageWords orOrder(ChannelOrder order) {
    return order().isPresent()
        ? this
        : new ImageWords(
            contents, Stream.concat(properties.stream(), Stream.of(name(order))).toList());
  }

  Optional<ChannelType> type() {
    return one(properties, word -> named(ChannelType.class, word));
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static String names(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(ImageWords::name).collect(joining(", "));
  }

  private static <T extends Enum<T>> Optional<T> named(Class<T> type, String word) {
    return Arrays.stream(type.getEnumConstants())
        .filter(each -> word.equalsIgnoreCase(each.name()) || word.equals("CL_" + each.name()))
        .findFirst();
  }

  /** The meaning of the one word that {@code reader} understands, if there is one. */
  private static <T> Optional<T> one(List<String> words, Function<String, Optional<T>> reader) {
    List<String> found = words.stream().filter(word -> reader.apply(word).isPresent()).toList();
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "'" + found.get(0) + "' and '" + found.get(1) + "' exclude each other");
    }
    return found.stream().findFirst().flatMap(reader);
  }
}
