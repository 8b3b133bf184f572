package org.cljptx.internal.backend.ptx;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PtxModuleTest {
  private static final String HEADER =
      """
      //
      // A comment
      .version 7.5
      .target sm_75, texmode_independent, debug
      .address_size 64
      """;

  private static final String EVERY_KIND =
      HEADER
          + """
          .extern .func (.param .b32 func_retval0) vprintf
          (
            .param .b64 vprintf_param_0
          )
          ;
          .extern .shared .align 16 .b8 dynamic[];
          .visible .global .attribute(.managed) .align 8 .u64 t[2] = {generic(t)+4, 0xFF(t-8)};
          .func (.param .align 16 .b8 func_retval0[4]) leaf() .noreturn { trap; }
          .entry k(.param .u64 .ptr .global .align 4 k_param_0, .param .align 4 .b8 k_param_1[8])
          .reqntid 8, 1, 1
          .maxnreg 32
          {
            .local .align 8 .b8 __local_depot0[8];
            .reg .b32 %r<3>;
            .loc 1 2 3
          $L_brx_0: .branchtargets
            $L__BB0_1,
            $L__BB0_1;
            brx.idx %r1, $L_brx_0;
          $L__BB0_1:
            .pragma "nounroll";
            { // callseq 0, 0
            .param .b32 retval0;
            prototype_0 : .callprototype (.param .b32 _) _ ();
            call.uni (retval0),
            leaf,
            (
            );
            } /* done */
            ret;
          }
            .file 1 "a; {b" "c\\"d.cl"
            .section .debug_info
            {
          .b32 .debug_abbrev
          .b64 $L__BB0_1
            }
            .section .debug_macinfo { }
          """;

  @Test
  void printsWhatItRead() {
    assertEquals(EVERY_KIND, PtxModule.parse(EVERY_KIND).toString());
  }

  @Test
  void findsFunctionsVariablesAndDirectives() {
    PtxModule ptx = PtxModule.parse(EVERY_KIND);
    assertEquals(List.of("leaf", "k"), ptx.functions().stream().map(PtxFunction::name).toList());
    assertEquals(
        List.of("brx.idx", "call.uni", "ret"),
        ptx.functions().get(1).instructions().stream().map(PtxInstruction::name).toList());
    Variable table = ptx.variables().get(1);
    assertEquals(
        List.of("t", "[2]", "{generic(t)+4, 0xFF(t-8)}"),
        List.of(table.name(), table.extent(), table.initializer()));
    assertEquals(
        List.of("1", "\"a; {b\"", "\"c\\\"d.cl\""), ptx.directives(".file").get(0).arguments());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".novel 1;",
        ".global .b8 x",
        ".section .debug_info {",
        ".entry k() .novel 1 { ret; }",
        ".entry k(.param .b32 a .param .b32 b) { ret; }",
        ".entry k() { ret;",
        ".entry k() { novel.b32 %r1; }",
        ".entry k() { .novel 1; }",
        ".entry k() { mov.b32 %r1 %r2; }",
        ".entry k() { mov.b32 %r1, {%r2; }",
        ".entry k() { mov.b32 %r1, #2; }",
        ".entry k() { // begin inline asm\n ret; }"
      })
  void refusesUnknownSyntax(String ptx) {
    var error = assertThrows(IllegalStateException.class, () -> PtxModule.parse(HEADER + ptx));
    assertTrue(error.getMessage().startsWith("unknown PTX syntax"), error.getMessage());
  }

  @Test
  void leavesInlinePtxOutsideFunctionsUnread() {
    String text = HEADER + PtxModule.markedAsInline(".entry { \"") + ".entry k() { ret; }\n";
    PtxModule ptx = PtxModule.parse(text);
    assertEquals(1, ptx.functions().size());
    assertEquals(text, ptx.toString());
  }

  @Test
  void renamesWholeSymbolsOnly() {
    PtxModule ptx = PtxModule.parse(".global .u64 ab[2] = {a+1, ab}; // a\n");
    ptx.rename(Map.of("a", "c"));
    assertEquals(".global .u64 ab[2] = {c+1, ab}; // a\n", ptx.toString());
  }

  @Test
  void keepsTheCommentsBeforeWhatItRemoves() {
    PtxModule ptx = PtxModule.parse(HEADER + "// kept\n.global .u8 a;\n");
    ptx.replace(ptx.variables().get(0), "");
    ptx.declareFirst(".const .u8 b;");
    assertEquals(HEADER + ".const .u8 b;\n// kept\n\n", ptx.toString());
  }

  @Test
  void followsCallsInBothDirections() {
    PtxModule ptx =
        PtxModule.parse(
            """
            .func leaf() { ret; }
            .func middle() { call.uni leaf, (); }
            .entry top() { call.uni middle, (); call.uni vprintf, (); }
            .entry apart() { ret; }
            """);
    var calls = new PtxCallGraph(ptx);
    Set<PtxFunction> middle = Set.of(ptx.functions().get(1));
    assertEquals(Set.of("middle", "leaf"), names(calls.withCallees(middle)));
    assertEquals(Set.of("middle", "top"), names(calls.withCallers(middle)));
  }

  private static Set<String> names(Set<PtxFunction> functions) {
    return functions.stream().map(PtxFunction::name).collect(toSet());
  }
}
