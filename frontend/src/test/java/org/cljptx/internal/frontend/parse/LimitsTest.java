package org.cljptx.internal.frontend.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated code is ordinary input; what is beyond the limits is refused in one short message. */
class LimitsTest {
  static Stream<Named<String>> generated() {
    return Stream.of(
        Named.of("long sum", inFunction("x = x" + " + x".repeat(10_000) + ";")),
        Named.of(
            "else-if chain", inFunction("if (x) x = 1;" + " else if (x) x = 2;".repeat(2_000))),
        Named.of("case labels", inFunction("switch (x) {" + " case 1:".repeat(10_000) + "; }")),
        Named.of("table", "constant int t[] = {" + "1, ".repeat(200_000) + "};"),
        Named.of("parentheses", inFunction("(".repeat(1_000) + "x" + ")".repeat(1_000) + ";")));
  }

  @ParameterizedTest
  @MethodSource
  void generated(String source) {
    SyntaxRun run = new SyntaxRun(source);
    assertEquals(1, run.parse().size());
    assertEquals(List.of(), run.messages());
  }

  static Stream<Arguments> refused() {
    int many = 110_000;
    return Stream.of(
        refusal("brackets nested", inFunction("(".repeat(200_000))),
        refusal("brackets nested", inFunction("{".repeat(many))),
        refusal("operators or statements nested", inFunction("!".repeat(many) + "x;")),
        refusal("operators or statements nested", inFunction("x" + " = x".repeat(many) + ";")),
        refusal("operators or statements nested", inFunction("x" + "[0]".repeat(many) + ";")),
        refusal("operators or statements nested", inFunction("if (x) ".repeat(many) + ";")),
        refusal("pointers and arrays nested", "int " + "*".repeat(many) + "p;"),
        refusal("condition nested", "#if " + "(".repeat(many)),
        refusal("includes nested", "#include \"k.cl\""),
        refusal("macro calls nested", "#define F(x) x\n" + nested("F", 2_000)),
        refusal("too many tokens", "#define F(x) x x\n" + nested("F", 60)),
        refusal(
            "too many tokens after",
            "#define A " + "1,".repeat(5_000) + "\n" + "int a[] = {A};\n".repeat(601)),
        // Written out, as many tokens are no reason, even in one declaration.
        refusal("brackets nested", "int a[] = {" + "1,".repeat(3_005_000) + "(".repeat(2_000)),
        refusal("too many errors", "#error\n".repeat(21)));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource
  void refused(String reason, String source) {
    SyntaxRun run = new SyntaxRun(source);
    run.parse();
    List<String> messages = run.messages();
    assertTrue(messages.get(messages.size() - 1).startsWith(reason), messages.toString());
    assertTrue(run.allLocated());
    assertTrue(run.render(false).length() < 3_000);
  }

  private static Arguments refusal(String reason, String source) {
    return Arguments.of(reason, source);
  }

  private static String nested(String macro, int depth) {
    return (macro + "(").repeat(depth) + ";" + ")".repeat(depth);
  }

  private static String inFunction(String statements) {
    return "void f(int x) { " + statements + " }";
  }
}
