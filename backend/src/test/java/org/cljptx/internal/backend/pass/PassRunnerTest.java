package org.cljptx.internal.backend.pass;

import static org.cljptx.internal.backend.pass.Level.O0;
import static org.cljptx.internal.backend.pass.Level.O2;
import static org.cljptx.internal.backend.pass.Level.ONLY_O0;
import static org.cljptx.internal.backend.pass.Row.optional;
import static org.cljptx.internal.backend.pass.Row.required;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.IrFixture;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.program.Abi;
import org.junit.jupiter.api.Test;

class PassRunnerTest extends IrFixture {
  private static final ModulePass NOTHING = (module, context) -> {};

  private final IrFunction first =
      parse("define void @f() { ret void } define void @g() { ret void }");
  private final List<String> visits = new ArrayList<>();
  private final PassLog log = new PassLog();
  private ModulePass repair = NOTHING;

  private void run(Set<String> disabled, Row... rows) {
    var target = new LinkOptions(Abi.OPENCL, Architecture.DEFAULT, null, 1, Set.of(), 0);
    var program = new PassContext(first.module(), target, List.of(), new Passes(context));
    new PassRunner(
            program, new PassOptions(disabled, Set.of(), /* verifiesEach= */ true), log, repair)
        .run(List.of(rows));
  }

  /** A pass that notes its visits, and claims to change the function of one name. */
  private FunctionPass changing(String name) {
    return (function, context) -> {
      visits.add(function.name());
      return function.name().equals(name);
    };
  }

  @Test
  void runsOnlyTheRowsThatApply() {
    run(
        Set.of("off"),
        required("always", O0, NOTHING),
        required("unoptimised", ONLY_O0, NOTHING),
        optional("aggressive", O2, NOTHING),
        required("cuda", O0, NOTHING).under(Abi.CUDA),
        optional("off.early", O0, NOTHING),
        optional("offset", O0, NOTHING));
    assertEquals(List.of("always", "offset"), List.copyOf(log.timings().keySet()));
  }

  @Test
  void cleansUpOnlyWhatHasChanged() {
    run(
        Set.of(),
        optional("rewrite", O0, changing("g")),
        optional("cleanup", O0, changing("")).whereChangedBy("rewrite"));
    assertEquals(List.of("f", "g", "g"), visits);
  }

  @Test
  void keepsAnalysesUntilTheFunctionChanges() {
    List<Dominators> seen = new ArrayList<>();
    FunctionPass look =
        (function, context) -> {
          if (function.equals(first)) {
            seen.add(context.analyses(function).dominators());
          }
          return false;
        };
    Row looks = optional("look", O0, look);
    run(
        Set.of(),
        looks,
        optional("other", O0, changing("g")),
        looks,
        optional("own", O0, changing("f")),
        looks,
        optional("module", O0, NOTHING),
        looks);
    assertSame(seen.get(0), seen.get(1));
    assertNotSame(seen.get(1), seen.get(2));
    assertNotSame(seen.get(2), seen.get(3));
  }

  @Test
  void namesAPassThatBreaksTheModule() {
    ModulePass breaks = (module, context) -> first.appendBlock("endless");
    assertRefused(
        "the pass 'bad' left invalid IR", () -> run(Set.of(), optional("bad", O0, breaks)));
  }

  @Test
  void excusesOnlyWhatTheRepairMends() {
    List<BasicBlock> known = new ArrayList<>();
    repair = (module, context) -> known.remove(0).erase();
    ModulePass excused = (module, context) -> known.add(first.appendBlock("known"));
    run(Set.of(), optional("valid", O0, NOTHING), optional("excused", O0, excused));
    assertEquals(List.of(), known);

    ModulePass breaksMore =
        (module, context) -> {
          excused.run(module, context);
          first.appendBlock("endless");
        };
    assertRefused(
        "the pass 'bad' left invalid IR", () -> run(Set.of(), optional("bad", O0, breaksMore)));
  }

  @Test
  void namesAPassThatHidesAChange() {
    FunctionPass hides =
        (function, context) -> {
          function.attributes().add("noinline");
          return false;
        };
    assertRefused("the pass 'sly' changed 'f'", () -> run(Set.of(), optional("sly", O0, hides)));
  }

  @Test
  void refusesTablesThatBreakTheirRules() {
    Row early = optional("a", O0, NOTHING);
    assertRefused(
        "the row 'b' must follow 'a'", () -> table(optional("b", O0, NOTHING).after("a"), early));
    assertRefused("the row 'a' repeats", () -> table(early, early));
    assertRefused(
        "the row 'a.late' must be as optional",
        () -> table(early, required("a.late", O0, NOTHING)));
    assertRefused(
        "the row 'b' must be a function pass",
        () -> table(early, optional("b", O0, changing("")).whereChangedBy("a")));
  }

  private static PassTable table(Row first, Row second) {
    return new PassTable(List.of(first), List.of(second));
  }

  private static void assertRefused(String start, Runnable action) {
    String message = assertThrows(RuntimeException.class, action::run).getMessage();
    assertTrue(message.startsWith(start), message);
  }
}
