package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Starts private scalars and vectors as zero. Programs forget to clear a sum, and work where its
 * register happens to hold zero. Left undefined, it would let the optimiser discard all that is
 * added to it. Where the program assigns a variable first, the optimiser drops the zero. For the
 * CPU device, variables of every type are marked as unset instead.
 *
 * <p>A jump may skip a declaration, so the variables of a scope that holds a label are also cleared
 * wherever control enters that scope.
 */
final class UnsetVariables {
  private record Scope(List<Stmt> statements, @Nullable Scope outer) {}

  private final FunctionContext context;
  private final Map<Label, Scope> scopesOfLabels = new HashMap<>();

  // A scope is known by the identity of its list of statements.
  private final Set<List<Stmt>> scanned = identitySet();
  private final Set<List<Stmt>> holdingLabels = identitySet();
  private final Set<List<Stmt>> open = identitySet();

  UnsetVariables(FunctionContext context) {
    this.context = context;
  }

  void clear(VariableSymbol variable) {
    Type type = variable.type().type();
    if (!variable.isAutomatic() || type.isOpaque()) {
      return;
    }
    if (context.module.marks.areWanted()) {
      context.memory.unset(context.frame.addressOf(variable), type, variable.name());
    } else if (context.module.options.zeroesUnsetVariables() && !type.isAggregate()) {
      context.memory.store(context.module.nulls.of(type), type, context.frame.addressOf(variable));
    }
  }

  void enterScope(List<Stmt> statements) {
    if (requireNonNull(context.symbol.definition()).hasLabels()) {
      findLabels(statements, null);
      open.add(statements);
      if (holdingLabels.contains(statements) && context.flow.isReachable()) {
        clearDeclared(statements);
      }
    }
  }

  void leaveScope(List<Stmt> statements) {
    open.remove(statements);
  }

  /** Prepares for a jump to any of some labels. */
  void beforeJump(Collection<Label> labels) {
    Set<List<Stmt>> entered = identitySet();
    for (Label label : labels) {
      Scope scope = scopesOfLabels.get(label);
      while (scope != null
          && !open.contains(scope.statements())
          && entered.add(scope.statements())) {
        clearDeclared(scope.statements());
        scope = scope.outer();
      }
    }
  }

  private void clearDeclared(List<Stmt> statements) {
    for (Stmt statement : statements) {
      if (statement instanceof Stmt.Declare declare) {
        clear(declare.variable());
      }
    }
  }

  private void findLabels(List<Stmt> statements, @Nullable Scope outer) {
    if (scanned.add(statements)) {
      var scope = new Scope(statements, outer);
      statements.forEach(statement -> findLabelsIn(statement, scope));
    }
  }

  private void findLabelsIn(@Nullable Stmt statement, Scope scope) {
    if (statement instanceof Stmt.Block block) {
      findLabels(block.statements(), scope);
    } else if (statement instanceof Stmt.If conditional) {
      findLabelsIn(conditional.then(), scope);
      findLabelsIn(conditional.otherwise(), scope);
    } else if (statement instanceof Stmt.Loop loop) {
      findLabelsIn(loop.body(), scope);
    } else if (statement instanceof Stmt.Switch selection) {
      findLabelsIn(selection.body(), scope);
    } else if (statement instanceof Stmt.Mark mark) {
      scopesOfLabels.put(mark.label(), scope);
      Scope holder = scope;
      while (holder != null && holdingLabels.add(holder.statements())) {
        holder = holder.outer();
      }
    }
  }

  private static Set<List<Stmt>> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
