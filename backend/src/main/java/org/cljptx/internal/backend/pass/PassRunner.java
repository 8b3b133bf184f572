package org.cljptx.internal.backend.pass;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.LlvmException;

/** Runs rows of the table on one program, and times, verifies and prints as the options ask. */
public final class PassRunner {
  private final PassContext context;
  private final PassOptions options;
  private final PassLog log;
  private final ModulePass repair;

  /** The names of the functions that each row has changed. */
  private final Map<String, Set<String>> changes = new HashMap<>();

  /**
   * @param repair mends what LLVM's own passes are known to leave invalid, for which no row is to
   *     be blamed
   */
  public PassRunner(PassContext context, PassOptions options, PassLog log, ModulePass repair) {
    this.context = context;
    this.options = options;
    this.log = log;
    this.repair = repair;
  }

  public void run(List<Row> rows) {
    for (Row row : rows) {
      if (row.appliesTo(context.options()) && !options.disabled().contains(row.passName())) {
        long start = System.nanoTime();
        run(row);
        log.addTime(row, System.nanoTime() - start);
        inspect(row);
      }
    }
  }

  private void run(Row row) {
    if (row.pass() instanceof FunctionPass pass) {
      runOnFunctions(row, pass);
    } else if (row.pass() instanceof ModulePass pass) {
      pass.run(context.module(), context);
      context.dropAllAnalyses();
    } else {
      ((PtxPass) row.pass()).run(context.ptx(), context);
    }
  }

  private void runOnFunctions(Row row, FunctionPass pass) {
    Set<String> changed = new HashSet<>();
    for (IrFunction function : context.module().definedFunctions()) {
      if (!isTriggered(row, function)) {
        continue;
      }
      String before = options.verifiesEach() ? function.toString() : null;
      if (pass.run(function, context)) {
        context.dropAnalyses(function);
        changed.add(function.name());
      } else if (before != null && !before.equals(function.toString())) {
        throw new IllegalStateException(
            "the pass '%s' changed '%s' and did not say so".formatted(row.name(), function.name()));
      }
    }
    changes.put(row.name(), changed);
  }

  private boolean isTriggered(Row row, IrFunction function) {
    return row.triggers().isEmpty()
        || row.triggers().stream()
            .anyMatch(trigger -> changes.getOrDefault(trigger, Set.of()).contains(function.name()));
  }

  private void inspect(Row row) {
    Set<String> printed = options.printedAfter();
    if (printed.contains(row.name()) || printed.contains(row.passName())) {
      if (context.hasPtx()) {
        log.addDump(row, "//", context.ptx().toString());
      } else {
        log.addDump(row, ";", context.module().toString());
      }
    }
    if (options.verifiesEach() && !context.hasPtx()) {
      verify(row);
    }
  }

  /** A valid module is not repaired, as verifying must not change the code that it becomes. */
  private void verify(Row row) {
    if (flaws().isPresent()) {
      repair.run(context.module(), context);
      Optional<String> flaws = flaws();
      if (flaws.isPresent()) {
        throw new IllegalStateException(
            "the pass '%s' left invalid IR: %s".formatted(row.name(), flaws.get()));
      }
    }
  }

  private Optional<String> flaws() {
    try {
      context.module().verify();
      return Optional.empty();
    } catch (LlvmException invalid) {
      return Optional.of(String.valueOf(invalid.getMessage()));
    }
  }
}
