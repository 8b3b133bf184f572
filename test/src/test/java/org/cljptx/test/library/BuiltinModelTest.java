package org.cljptx.test.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.runtime.Device;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Toolchain;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs built-ins against models of the specification, on the CPU device and on the GPU. */
class BuiltinModelTest {
  private static final int CALLS_PER_KERNEL = 24;

  enum Topic {
    INTEGERS(IntegerModel.NAMES, 160, 30),
    BIT_FIELDS(BitFieldModel.NAMES, 32, 4),
    DOT_PRODUCTS(IntegerModel.DOT_NAMES, 8, 8),
    CONVERSIONS("convert_.*", 400, 20),
    TO_BFLOAT("convert_bfloat16.*", 60, 8),
    BFLOAT_ARITHMETIC("", 12, 12),
    TESTS(RelationalModel.TEST_NAMES, 42, 15),
    CHOICES(RelationalModel.CHOICE_NAMES, 48, 20),
    ANY_AND_ALL("any|all", 2, 10),
    SHUFFLES("shuffle2?", 0, 10),
    GEOMETRY(GeometricModel.NAMES, 6, 18);

    private final String names;
    private final int scalarSamples;
    private final int vectorSamples;

    Topic(String names, int scalarSamples, int vectorSamples) {
      this.names = names;
      this.scalarSamples = scalarSamples;
      this.vectorSamples = vectorSamples;
    }

    Model model() {
      return switch (this) {
        case INTEGERS -> Model.lanewise(IntegerModel::apply);
        case BIT_FIELDS -> new BitFieldModel();
        case DOT_PRODUCTS -> IntegerModel::dot;
        case CONVERSIONS, TO_BFLOAT -> Model.lanewise(ConversionModel::apply);
        case BFLOAT_ARITHMETIC -> new BfloatModel();
        case TESTS -> Model.lanewise(RelationalModel::test);
        case CHOICES -> Model.lanewise(RelationalModel::choose);
        case ANY_AND_ALL -> RelationalModel::anyOrAll;
        case SHUFFLES -> RelationalModel::shuffle;
        case GEOMETRY -> new GeometricModel();
      };
    }

    List<Builtin> overloads() {
      List<Builtin> all =
          this == BFLOAT_ARITHMETIC
              ? BfloatModel.overloads()
              : Selection.named(names).stream().filter(this::covers).toList();
      Predicate<Builtin> isScalar = each -> each.type().parameters().get(0).type().lanes() == 1;
      return Stream.concat(
              Selection.sample(all.stream().filter(isScalar).toList(), scalarSamples).stream(),
              Selection.sample(all.stream().filter(isScalar.negate()).toList(), vectorSamples)
                  .stream())
          .toList();
    }

    /** Some names have both integer and floating overloads, under different topics. */
    private boolean covers(Builtin builtin) {
      boolean isFloating = builtin.type().result().laneType().isFloating();
      return switch (this) {
        case INTEGERS, DOT_PRODUCTS -> !isFloating;
        case CHOICES -> isFloating || builtin.name().endsWith("select");
        default -> true;
      };
    }
  }

  @ParameterizedTest
  @EnumSource
  void onCpu(Topic topic) {
    try (RuntimeHost host = RuntimeHost.cpu()) {
      check(topic, host);
    }
  }

  @ParameterizedTest
  @EnumSource
  void onGpu(Topic topic) {
    assumeFalse(Device.gpus().isEmpty(), "there is no GPU");
    try (RuntimeHost host = RuntimeHost.gpu()) {
      check(topic, host);
    }
  }

  private static void check(Topic topic, RuntimeHost host) {
    Toolchain toolchain = Toolchain.cljPtx("clj-ptx", host);
    List<Builtin> overloads = topic.overloads();
    assertFalse(overloads.isEmpty());
    List<String> mistakes =
        Selection.batches(overloads, CALLS_PER_KERNEL).parallelStream()
            .flatMap(calls -> new CallBatch(calls, topic.model()).mistakesOn(toolchain).stream())
            .toList();
    assertEquals("", String.join("\n", mistakes));
  }
}
