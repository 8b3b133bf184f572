package org.cljptx.internal.cpu.printf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintfTest {
  /** The expected texts are those of the GNU C library. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %f | 0.1 | [0.100000]
          %.0f | 2.5 | [2]
          %.0f | 3.5 | [4]
          %.2f | 1.005 | [1.00]
          %#.0f | 2.0 | [2.]
          %+08.2f | -0.0 | [-0000.00]
          % -9.1f | 1e3 | [ 1000.0  ]
          %f | 1e22 | [10000000000000000000000.000000]
          %.20f | 0.1 | [0.10000000000000000555]
          %e | 0.0 | [0.000000e+00]
          %E | 12345.678 | [1.234568E+04]
          %.1e | 9.96 | [1.0e+01]
          %.0e | 1e-300 | [1e-300]
          %#.0e | 25.0 | [2.e+01]
          %g | 0.0 | [0]
          %g | 100000.0 | [100000]
          %g | 1000000.0 | [1e+06]
          %g | 999999.5 | [1e+06]
          %g | 0.0001 | [0.0001]
          %G | 0.00001234 | [1.234E-05]
          %#g | 1.5 | [1.50000]
          %.0g | 15.0 | [2e+01]
          %.3g | 100.0 | [100]
          %g | 1.5e100 | [1.5e+100]
          %g | 1e10 | [1e+10]
          %a | 1.0 | [0x1p+0]
          %a | 0.0 | [0x0p+0]
          %A | -255.5 | [-0X1.FFP+7]
          %.1a | 1.09375 | [0x1.2p+0]
          %.0a | 1.75 | [0x2p+0]
          %.15a | 0.1 | [0x1.999999999999a00p-4]
          %012a | 3.0 | [0x00001.8p+1]
          %a | 4.9e-324 | [0x0.0000000000001p-1022]
          %d | -5 | [-5]
          %+5d | 5 | [   +5]
          %-5d | 5 | [5    ]
          %05d | -5 | [-0005]
          %08.3d | 5 | [     005]
          %.0d | 0 | []
          %u | -1 | [4294967295]
          %hhd | 200 | [-56]
          %hu | -1 | [65535]
          %#o | 8 | [010]
          %#o | 0 | [0]
          %#06x | 255 | [0x00ff]
          %#X | 255 | [0XFF]
          %#x | 0 | [0]
          %3c | 65 | [  A]
          %ld | -9223372036854775808 | [-9223372036854775808]
          %lx | -1 | [ffffffffffffffff]
          %06f | -Infinity | [  -inf]
          %F | NaN | [NAN]
          """)
  void formatsAsC(String format, String value, String expected) {
    Object number =
        value.matches("-?[0-9]+") ? (Object) Long.valueOf(value) : Double.valueOf(value);
    assertEquals(expected, "[" + format(format, number) + "]");
  }

  @Test
  void formatsVectorsStringsAndStars() {
    assertEquals("0x1,0xff", format("%#v2hhx", List.of(1L, -1L)));
    assertEquals(" 1.0, 2.5", format("%4.1v2hlf", List.of(1.0, 2.5)));
    assertEquals("é$1  ab|100%", format("é$1 %3.2s|%d%%", "abc", 100L));
    assertEquals("1.5  |", format("%*.*f|", -5L, 1L, 1.5));
  }

  @Test
  void refusesArgumentsThatDoNotMatch() {
    assertThrows(Printf.BadCall.class, () -> format("%d", 1.0));
    assertThrows(Printf.BadCall.class, () -> format("%v4d", List.of(1L, 2L)));
    assertThrows(Printf.BadCall.class, () -> format("%n", 1L));
    assertThrows(Printf.BadCall.class, () -> format("50%"));
  }

  private static String format(String format, Object... values) {
    Deque<Object> rest = new ArrayDeque<>(List.of(values));
    rest.push(format);
    List<String> strings = new ArrayList<>();
    Printf.Arguments arguments =
        new Printf.Arguments() {
          @Override
          public List<Number> next() {
            Object value = rest.pop();
            if (value instanceof String string) {
              strings.add(string);
              return List.of(strings.size() - 1L);
            }
            List<?> elements = value instanceof List<?> vector ? vector : List.of(value);
            return elements.stream().map(Number.class::cast).toList();
          }

          @Override
          public byte[] string(long pointer) {
            return strings.get((int) pointer).getBytes(UTF_8);
          }
        };
    return new String(Printf.format(arguments), UTF_8);
  }
}
