package org.cljptx.test.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.toolchain.Source;

/** Reads the comments that describe a workload. docs/performance.md specifies them. */
final class WorkloadParser {
  /** Which of a workload's sets of sizes to use. */
  enum Scale {
    FULL,
    SMALL,
    /** For Oclgrind. */
    CHECKED,
    CPU
  }

  private static final Pattern DIRECTIVE = Pattern.compile("(?m)^// ([a-z]+): (.*)$");
  private static final Pattern FACTOR = Pattern.compile("([*/]?)([^*/]+)");

  private final Scale scale;
  private final Map<String, Double> sizes = new HashMap<>();
  private final List<Argument> arguments = new ArrayList<>();
  private String kernel = "";
  private NdRange range = NdRange.of();
  private Tolerance tolerance = Tolerance.EXACT;
  private long traffic;

  private WorkloadParser(Scale scale) {
    this.scale = scale;
  }

  static Workload parse(Source source, Scale scale) {
    WorkloadParser parser = new WorkloadParser(scale);
    for (Matcher line = DIRECTIVE.matcher(source.text()); line.find(); ) {
      try {
        parser.directive(line.group(1), line.group(2));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            source.name() + ": " + e.getMessage() + " in '" + line.group() + "'", e);
      }
    }
    Workload workload =
        new Workload(
            source,
            parser.kernel,
            parser.range,
            List.copyOf(parser.arguments),
            parser.tolerance,
            parser.traffic);
    if (workload.kernel().isEmpty() || workload.outputs().isEmpty()) {
      throw new IllegalArgumentException(source.name() + ": a launch and an output are needed");
    }
    return workload;
  }

  private void directive(String keyword, String text) {
    switch (keyword) {
      case "size" -> {
        Matcher size =
            match("(\\w+) = (\\S+), small ([^ ,]+)(?:, checked (\\S+), cpu (\\S+))?", text);
        String chosen =
            switch (scale) {
              case FULL -> size.group(2);
              case SMALL -> size.group(3);
              case CHECKED -> size.group(4);
              case CPU -> size.group(5);
            };
        sizes.put(size.group(1), evaluate(chosen != null ? chosen : size.group(3)));
      }
      case "launch" -> {
        Matcher launch = match("(\\w+) global (\\S+) local (\\S+)", text);
        kernel = launch.group(1);
        range = NdRange.of(extent(launch.group(2))).withLocal(extent(launch.group(3)));
      }
      case "in", "out", "inout" -> arguments.add(array(named(Argument.Role.class, keyword), text));
      case "value" -> {
        Matcher value = match("\\w+ (\\w+) (\\S+)", text);
        arguments.add(
            new Argument.Value(named(Element.class, value.group(1)), evaluate(value.group(2))));
      }
      case "local" ->
          arguments.add(new Argument.Local((int) evaluate(match("\\w+ (\\S+)", text).group(1))));
      case "traffic" -> traffic = (long) evaluate(text);
      case "tolerance" -> {
        Matcher limits = match("(\\S+)(?: outliers (\\S+))?", text);
        double outliers = limits.group(2) == null ? 0 : evaluate(limits.group(2));
        tolerance = new Tolerance(evaluate(limits.group(1)), outliers);
      }
      default -> throw new IllegalArgumentException("unknown keyword");
    }
  }

  private Argument array(Argument.Role role, String text) {
    Matcher array = match("(\\w+) (\\w+)\\[(\\S+)] (\\w+) ?(.*)", text);
    long seed = (arguments.size() + 1L) << 32;
    IntToDoubleFunction contents =
        switch (array.group(4)) {
          case "zeros" -> index -> 0;
          case "uniform" -> uniform(array.group(5), seed);
          case "steps" -> {
            double step = evaluate(array.group(5));
            yield index -> step * (index + random(seed + index));
          }
          default -> throw new IllegalArgumentException("unknown contents");
        };
    Element type = named(Element.class, array.group(2));
    return new Argument.Array(array.group(1), role, type, (int) evaluate(array.group(3)), contents);
  }

  private IntToDoubleFunction uniform(String intervals, long seed) {
    List<Matcher> fields =
        Arrays.stream(intervals.split(" ")).map(text -> match("(.+)\\.\\.(.+)", text)).toList();
    double[] low = fields.stream().mapToDouble(field -> evaluate(field.group(1))).toArray();
    double[] high = fields.stream().mapToDouble(field -> evaluate(field.group(2))).toArray();
    return index -> {
      int field = index % low.length;
      return low[field] + (high[field] - low[field]) * random(seed + index);
    };
  }

  /** A number in [0, 1) from the SplitMix64 finaliser, so that any index can be made on its own. */
  private static double random(long counter) {
    long bits = counter * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return (double) ((bits ^ (bits >>> 31)) >>> 11) * 0x1p-53;
  }

  private long[] extent(String text) {
    return Arrays.stream(text.split(",")).mapToLong(size -> (long) evaluate(size)).toArray();
  }

  /** Evaluates a sum of products and quotients of numbers and sizes. */
  private double evaluate(String expression) {
    return Arrays.stream(expression.split("\\+")).mapToDouble(this::product).sum();
  }

  private double product(String term) {
    double product = 1;
    for (Matcher factor = FACTOR.matcher(term); factor.find(); ) {
      Double size = sizes.get(factor.group(2));
      double value = size != null ? size : Double.parseDouble(factor.group(2));
      product = factor.group(1).equals("/") ? product / value : product * value;
    }
    return product;
  }

  private static <E extends Enum<E>> E named(Class<E> type, String name) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
  }

  private static Matcher match(String pattern, String text) {
    Matcher matcher = Pattern.compile(pattern).matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("malformed description");
    }
    return matcher;
  }
}
