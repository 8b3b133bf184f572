package org.cljptx.internal.backend.ptx;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PtxFunctionTest {
  private static final String START =
      ".entry k() {\n.reg .pred %p<9>; .reg .b16 %rs<9>; .reg .b32 %r<9>; .reg .b64 %rd<9>, %SP;\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          add.s32 %r1, %r2, -1;                          # %r1         # %r2
          mov.u32 %r1, %tid.x;                           # %r1         # ''
          ld.global.L1::evict_last.v2.u16 {%rs1, %rs2}, [%rd1+-4]; # %rs1 %rs2 # %rd1
          st.u32 [%SP+8], %r1;                           # ''          # %SP %r1
          @!%p1 bra $L__BB0_1;                           # ''          # %p1
          shfl.sync.up.b32 %r1|%p1, %r2, 1, 0, %r3;      # %r1 %p1     # %r2 %r3
          bar.warp.sync %r1;                             # ''          # %r1
          bar.red.popc.u32 %r1, 0, !%p1;                 # %r1         # %p1
          mbarrier.init.b64 [%rd1], %r1;                 # ''          # %rd1 %r1
          tex.1d.v4.u32.s32 {%r1,%r2,%r3,%r4}, [a, b, {%r5}]; # %r1 %r2 %r3 %r4 # %r5
          vadd.u32.u32.u32 %r1, %r2.b0, %r3.h1;          # %r1         # %r2 %r3
          and.b32 %r1, %r1, (1 << 8) - 1;                # %r1         # %r1
          novel %r1 ? %r2;                               # %r1 %r2     # %r1 %r2
          """)
  void knowsDefinitionsAndUses(String text, String definitions, String uses) {
    PtxInstruction instruction = function(PtxModule.markedAsInline(text)).instructions().get(0);
    assertEquals(definitions, names(instruction.definitions()));
    assertEquals(uses, names(instruction.uses()));
  }

  @Test
  void takesTypesFromDeclarationsAndNotFromNames() {
    PtxFunction function =
        function(".reg .f64 %r_1; { .reg .b16 %r1; mov.b16 %r1, %r_1; } neg.s32 %r1, 1;");
    PtxInstruction inner = function.instructions().get(0);
    PtxInstruction outer = function.instructions().get(1);
    assertTrue(inner.definitions().get(0).isTemporary());
    assertEquals("b16", inner.definitions().get(0).type());
    assertTrue(inner.operand(1).isRegister("f64"));
    assertTrue(outer.operand(0).isRegister("b32"));
    assertEquals(List.of(outer), function.defUse().definitionsOf(outer.operand(0)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"neg.s32 \t%r1, %r2;", "neg.s32 %r1,%r2 ;", "neg.s32 /**/ %r1,\n// x\n%r2;"})
  void rewritesWhateverTheSpacing(String text) {
    PtxFunction function = function(text);
    assertTrue(function.rewrite(old -> old.expand("not.b32 $0, $1; add.s32 $0, $0, 1;")));
    assertEquals("not.b32 %r1, %r2; add.s32 %r1, %r1, 1;", code(function));
  }

  @Test
  void takesTheRegistersOfInlinePtxForTemporaries() {
    PtxFunction function = function(PtxModule.markedAsInline(".reg .b32 a, b<2>; not.b32 a, b1;"));
    PtxInstruction instruction = function.instructions().get(0);
    assertTrue(instruction.definitions().get(0).isTemporary());
    assertTrue(instruction.uses().get(0).isTemporary());
  }

  @Test
  void renewsDefinitionsAndUsesAfterARewrite() {
    PtxFunction function = function("neg.s32 %r1, %r2;");
    Operand result = function.instructions().get(0).operand(0);
    assertEquals(List.of(), function.defUse().usesOf(result));
    function.rewrite(old -> old.expand("not.b32 $0, $1; add.s32 $0, $0, 1;"));
    assertEquals(function.instructions(), function.defUse().definitionsOf(result));
    assertEquals(function.instructions().subList(1, 2), function.defUse().usesOf(result));
  }

  @Test
  void rewritesInlinePtxOnlyOnRequestAndGuardedInstructionsNever() {
    PtxFunction function = function("@%p1 ret;\n" + PtxModule.markedAsInline("ret;"));
    assertFalse(function.rewrite(old -> "exit;"));
    assertTrue(function.rewriteWithInlinePtx(old -> "exit;"));
    assertEquals("@%p1 ret; exit;", code(function));
    assertTrue(function.instructions().get(1).isInline());
  }

  @Test
  void replacesABlockWithItsDeclaration() {
    PtxModule ptx = PtxModule.parse(START + "{ .reg .b16 t; mov.b32 {t, %rs1}, %r1; } ret; }");
    ptx.functions().get(0).rewriteBlocks(old -> "exit;");
    assertEquals(START + "exit; ret; }", ptx.toString());
  }

  @Test
  void refusesAReplacementThatItCannotRead() {
    assertThrows(IllegalStateException.class, () -> function("ret;").rewrite(old -> "exit"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{ .reg .b16 %r1;",
        "} }",
        "/* open",
        "\"open\\",
        "mov.b32 %r1, {",
        "@",
        ".loc",
        ".reg",
        "\0 é",
        "a;\n\t// end inline asm\n b",
        "// begin inline asm\n a"
      })
  void confinesAnyInlinePtx(String inline) {
    String text = START + PtxModule.markedAsInline(inline) + "neg.s32 %r1, %r2; }\n";
    PtxModule ptx = PtxModule.parse(text);
    List<PtxInstruction> instructions = ptx.functions().get(0).instructions();
    PtxInstruction last = instructions.get(instructions.size() - 1);
    assertFalse(last.isInline());
    assertTrue(last.operand(0).isRegister("b32"));
    assertEquals(text, ptx.toString());
  }

  private static PtxFunction function(String body) {
    return PtxModule.parse(START + body + "}").functions().get(0);
  }

  private static String code(PtxFunction function) {
    return names(function.instructions());
  }

  private static String names(List<?> parts) {
    return parts.stream().map(Object::toString).collect(joining(" "));
  }
}
