package org.cljptx.test.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.cljptx.internal.frontend.builtins.Builtin;

/** What the specification says that a built-in returns. */
interface Model {
  /** The result's lanes, each null where the specification leaves it open. */
  List<Lane> result(Builtin builtin, List<List<Lane>> arguments);

  /** How many representable values a result may be off by. */
  default int tolerance(Builtin builtin) {
    return 0;
  }

  /** Macros that give names to operators. */
  default String definitions() {
    return "";
  }

  /** Applies a scalar model to each lane; a scalar argument stands for all lanes. */
  static Model lanewise(BiFunction<Builtin, List<Lane>, Lane> scalar) {
    return (builtin, arguments) -> {
      List<Lane> result = new ArrayList<>();
      for (int i = 0; i < builtin.type().result().lanes(); i++) {
        int lane = i;
        List<Lane> operands = arguments.stream().map(each -> each.get(lane % each.size())).toList();
        result.add(scalar.apply(builtin, operands));
      }
      return result;
    };
  }
}
