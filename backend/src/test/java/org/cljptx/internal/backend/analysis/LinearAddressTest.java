package org.cljptx.internal.backend.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.IrFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearAddressTest extends IrFixture {
  /** The last column is the bytes from {@code p[a]} to {@code p[b]}, if that is a constant. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 | sext      | add nsw i32 %i, 0   | add nsw i32 %i, 3         | 12
      1 | sext      | add nsw i32 %i, 0   | add nuw i32 %i, 3         |
      1 | zext      | add nuw i32 %i, 0   | add nsw i32 %i, 3         |
      1 | zext      | add nuw i32 %i, 0   | add nuw i32 %i, -1        | 17179869180
      1 | zext nneg | add nsw i32 %i, 0   | sub nsw i32 %i, 2         | -8
      1 | sext      | shl nsw i32 %i, 2   | mul nsw i32 %i, 4         | 0
      1 | sext      | shl nsw i32 %i, 2   | mul nsw i32 %i, 5         |
      1 | sext      | add nsw i32 %i, 0   | or disjoint i32 %i, 2     | 8
      1 | sext      | add nsw i32 %i, 0   | or i32 %i, 2              |
      1 | zext      | and i32 %i, -4      | or i32 %i, 3              | 12
      1 | zext      | and i32 %i, 28      | or i32 %i, 3              |
      3 | zext      | add i32 %i, 0       | add i32 %i, -1            | -4
      3 | zext      | add i32 %i, 0       | udiv i32 %i, 2            |
      """)
  void knowsWhenTwoAreAConstantApart(int space, String cast, String a, String b, Long distance) {
    IrFunction function =
        parse(
            """
            define void @f(ptr addrspace(%1$d) %%p, i32 %%i) {
              %%a = %3$s
              %%b = %4$s
              %%wideA = %2$s i32 %%a to i64
              %%wideB = %2$s i32 %%b to i64
              %%first = getelementptr float, ptr addrspace(%1$d) %%p, i64 %%wideA
              %%second = getelementptr float, ptr addrspace(%1$d) %%p, i64 %%wideB
              ret void
            }
            """
                .formatted(space, cast, a, b));
    DataLayout layout = function.module().dataLayout();
    LinearAddress first = LinearAddress.of(value(function, "first"), layout);
    LinearAddress second = LinearAddress.of(value(function, "second"), layout);
    boolean related = first.variablePart().equals(second.variablePart());
    assertEquals(distance, related ? Long.valueOf(second.offset() - first.offset()) : null);
  }
}
