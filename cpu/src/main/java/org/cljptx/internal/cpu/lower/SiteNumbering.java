package org.cljptx.internal.cpu.lower;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.lower.Sites.Scope;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the {@link Sites} of a program. Code without line tables, such as the device library, has
 * no sites of its own: it takes that of its call.
 */
public final class SiteNumbering {
  /** A call of this stands for the site of its own debug location. */
  static final String PLACEHOLDER = "cpu.site";

  /** A larger tree of calls is numbered only once, so its chains lack their outer calls. */
  private static final long MOST_SITES_IN_A_CALL = 1 << 16;

  private final Sites sites;
  private final Map<IrFunction, Scope> scopes = new HashMap<>();
  private final Map<IrFunction, Long> roots = new HashMap<>();
  private final Set<IrFunction> withSites = new HashSet<>();
  private final Map<Call, Long> distances = new HashMap<>();

  SiteNumbering(Sites sites) {
    this.sites = sites;
  }

  /** Numbers a function that no other calls, and all that it reaches. */
  void addRoot(IrFunction function) {
    if (!roots.containsKey(function)) {
      roots.put(function, sites.root.add(null, scope(function)));
    }
  }

  /** The site of a placeholder or a call, in a function that was passed {@code callerSite}. */
  Value site(Call call, Value callerSite, IrBuilder builder) {
    Long root = call.callee() instanceof IrFunction callee ? roots.get(callee) : null;
    return root != null
        ? call.context().constants().i64(root)
        : builder.binary(
            Opcode.ADD,
            callerSite,
            call.context().constants().i64(distances.getOrDefault(call, 0L)));
  }

  /** Whether a function, or one that it calls, has a use for the site of its call. */
  boolean needsSite(IrFunction function) {
    return withSites.contains(function);
  }

  /** The site that a root starts from. */
  long rootSite(IrFunction function) {
    return roots.getOrDefault(function, 0L);
  }

  private Scope scope(IrFunction function) {
    Scope scope = scopes.get(function);
    if (scope == null) {
      scope = new Scope();
      scopes.put(function, scope);
      number(function, scope);
    }
    return scope;
  }

  private void number(IrFunction function, Scope scope) {
    String name = sourceName(function);
    Map<Frame, Long> leaves = new HashMap<>();
    for (Instruction instruction : function.instructions()) {
      if (instruction instanceof Call call
          && call.callee() instanceof IrFunction callee
          && (!callee.isDeclaration() || callee.name().equals(PLACEHOLDER))) {
        Scope inner = scope(callee);
        if (!callee.isDeclaration() && !needsSite(callee)) {
          continue;
        }
        withSites.add(function);
        Frame frame = frame(name, call.debugPosition());
        if (inner.size() > MOST_SITES_IN_A_CALL) {
          addRoot(callee);
        } else if (inner.size() > 0) {
          distances.put(call, scope.add(frame, inner));
        } else if (frame != null) {
          distances.put(call, leaves.computeIfAbsent(frame, unused -> scope.add(frame, inner)));
        }
      }
    }
  }

  /** The position of an instruction, with no calls. */
  public static @Nullable Frame frame(Instruction instruction) {
    return frame(sourceName(instruction.function()), instruction.debugPosition());
  }

  private static @Nullable Frame frame(String function, @Nullable DebugPosition position) {
    return position == null || position.line() == 0
        ? null
        : new Frame(function, position.file(), position.line(), position.column());
  }

  /** The first string of a subprogram is its name, which is not mangled. */
  private static String sourceName(IrFunction function) {
    return Stream.ofNullable(function.subprogram())
        .flatMap(subprogram -> subprogram.operands().stream())
        .flatMap(operand -> Stream.ofNullable(operand.asString()))
        .findFirst()
        .orElse(function.name());
  }
}
