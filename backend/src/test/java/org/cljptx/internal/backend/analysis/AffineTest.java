package org.cljptx.internal.backend.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AffineTest extends IrFixture {
  /** {@code i} starts at 5, and {@code other} doubles. */
  private IrFunction loop(String increment, String body) {
    return parse(
        """
        define void @f(i32 %%n, ptr %%base, i1 %%again) {
        entry:
          br label %%loop
        loop:
          %%i = phi i32 [5, %%entry], [%%next, %%loop]
          %%other = phi i32 [1, %%entry], [%%twice, %%loop]
          %%p = phi ptr [%%base, %%entry], [%%q, %%loop]
          %%twice = mul nsw i32 %%other, 2
          %%q = getelementptr i16, ptr %%p, i64 3
          %%next = %s
          %s
          br i1 %%again, label %%loop, label %%end
        end:
          ret void
        }
        """
            .formatted(increment, body.replace(';', '\n')));
  }

  private static Optional<Affine> affine(IrFunction function, String name) {
    return Affine.of(new FunctionAnalyses(function).loops().get(0), value(function, name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      add nsw i32 %i, 1 | %x = add nsw i32 %i, 10                           | 15  | 1
      add nsw i32 2, %i | %a = mul nsw i32 3, %i; %x = sub nsw i32 %a, 1    | 14  | 6
      add nsw i32 %i, 2 | %a = sub nsw i32 1, %i; %x = shl nsw i32 %a, 2    | -16 | -8
      sub nsw i32 %i, 3 | %x = mul nsw i32 %i, 7                            | 35  | -21
      add nsw i32 %i, 3 | %x = or disjoint i32 %i, 4                        | 9   | 3
      """)
  void buildsStartAndStep(String increment, String body, long start, long step) {
    Affine form = affine(loop(increment, body), "x").orElseThrow();
    assertTrue(form.cannotWrap() && form.hasConstantStep());
    IrBuilder folder = context.newBuilder();
    assertEquals(
        OptionalLong.of(start), form.buildStart(folder, context.types().i64()).asInteger());
    assertEquals(OptionalLong.of(step), form.buildStep(folder, context.types().i64()).asInteger());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      add nsw i32 %i, 1  | %x = add nsw i32 %n, %i     | true  | true  | true
      add i32 %i, 1      | %x = add nsw i32 %n, %i     | true  | true  | false
      add nsw i32 %i, 1  | %x = or disjoint i32 %i, %n | true  | true  | true
      add nsw i32 %i, 2  | %x = add i32 %i, %n         | false | true  | false
      add nsw i32 %i, 1  | %x = sub nsw i32 %n, %i     | false | true  | true
      add nsw i32 %i, 1  | %x = mul nsw i32 %i, %n     | false | false | true
      add nsw i32 %i, %n | %x = add nsw i32 %i, 1      | false | false | true
      """)
  void describesTheStep(
      String increment, String body, boolean countsUp, boolean isConstant, boolean cannotWrap) {
    Affine form = affine(loop(increment, body), "x").orElseThrow();
    assertEquals(
        List.of(countsUp, isConstant, cannotWrap),
        List.of(form.countsUp(), form.hasConstantStep(), form.cannotWrap()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      add i32 %i, 1      | %x = mul i32 %i, %i
      add i32 %i, 1      | %x = shl i32 %n, %i
      add i32 %i, 1      | %x = or i32 %i, 1
      add i32 %i, 1      | %x = add i32 %other, 1
      add i32 %i, 1      | %x = add i32 %n, 1
      add i32 %i, %other | %x = add i32 %i, 1
      sub i32 %n, %i     | %x = add i32 %i, 1
      """)
  void refusesWhatIsNotLinear(String increment, String body) {
    assertEquals(Optional.empty(), affine(loop(increment, body), "x"));
  }

  @Test
  void aPointerStepsInBytes() {
    IrFunction function = loop("add i32 %i, 1", "%x = getelementptr i8, ptr %p, i32 %n");
    Affine form = affine(function, "x").orElseThrow();
    assertEquals(OptionalLong.of(6), form.induction().constantStep());
    assertFalse(form.countsUp() || form.cannotWrap());
  }
}
