package org.cljptx.internal.link.merge;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.MathMode;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Passes;

/**
 * Links in the library functions that a module uses, and answers their questions about the target
 * and the maths modes. Branches that the answers rule out are removed at every level, since they
 * may hold instructions that the target lacks.
 */
public final class LibraryLinker {
  private final IrModule module;
  private final Library library;
  private final Map<String, Integer> answers;
  private final Passes passes;

  LibraryLinker(IrModule module, Library library, Map<String, Integer> answers, Passes passes) {
    this.module = module;
    this.library = library;
    this.answers = answers;
    this.passes = passes;
  }

  /** The library's queries about the target; {@code sm} is 0 for the CPU device. */
  public static Map<String, Integer> answers(int sm, boolean cudaAbi) {
    return Map.of("__clj_sm_version", sm, "__clj_cuda_abi", cudaAbi ? 1 : 0);
  }

  /** Gives each function the library's forms for its own maths modes. */
  void link(ProgramMath math) {
    // The variant that is linked last, that of the first input, keeps the plain names.
    List<Set<MathMode>> variants = math.variants();
    for (int i = variants.size() - 1; i >= 0; i--) {
      Set<MathMode> modes = variants.get(i);
      Set<IrFunction> askers = linkVariant(modes);
      if (i > 0) {
        reserve(askers, ".variant" + i, user -> math.of(user).equals(modes));
      }
    }
    for (GlobalValue symbol : module.symbols()) {
      if (!symbol.isDeclaration() && !Origins.isUsers(symbol)) {
        symbol.setLinkage(Linkage.INTERNAL);
      }
    }
  }

  /** Defines all that is missing, and returns the functions that asked for a maths mode. */
  private Set<IrFunction> linkVariant(Set<MathMode> modes) {
    Set<String> sought = new HashSet<>();
    Set<String> prepared = new HashSet<>();
    Set<IrFunction> mathAskers = new LinkedHashSet<>();
    for (var shards = wanted(sought); !shards.isEmpty(); shards = wanted(sought)) {
      for (Library.Shard shard : shards) {
        module.linkIn(module.context().parseLazily(shard.name(), shard.bitcode().get()));
      }
      Set<IrFunction> askers = new HashSet<>();
      for (MathMode mode : MathMode.values()) {
        askers.addAll(answer(mode.query(), modes.contains(mode) ? 1 : 0));
      }
      mathAskers.addAll(askers);
      answers.forEach((query, value) -> askers.addAll(answer(query, value)));
      for (IrFunction function : module.definedFunctions()) {
        if (!Origins.isUsers(function) && prepared.add(function.name())) {
          Origins.forget(function);
        }
        if (askers.contains(function)) {
          passes.run(function, "sroa,sccp,simplifycfg");
        }
      }
    }
    return mathAskers;
  }

  /**
   * Renames the library functions whose code depends on {@code askers}, and keeps them for their
   * {@code owners}. The program's other functions call undefined ones again.
   */
  private void reserve(Set<IrFunction> askers, String suffix, Predicate<IrFunction> owners) {
    Set<IrFunction> dependent = CallGraph.withCallers(askers);
    for (IrFunction function : module.definedFunctions()) {
      if (Origins.isUsers(function) || !dependent.contains(function)) {
        continue;
      }
      String name = function.name();
      function.setName(name + suffix);
      for (Call call : function.calls()) {
        if (Origins.isUsers(call.function()) && !owners.test(call.function())) {
          call.setCallee(module.declare(name, function.valueType()));
        }
      }
    }
  }

  private Collection<Library.Shard> wanted(Set<String> sought) {
    Map<String, Library.Shard> shards = new LinkedHashMap<>();
    for (GlobalValue symbol : module.symbols()) {
      if (symbol.isDeclaration() && symbol.isUsed() && sought.add(symbol.name())) {
        library.shardDefining(symbol.name()).ifPresent(shard -> shards.put(shard.name(), shard));
      }
    }
    return shards.values();
  }

  /** Replaces the calls of a query with a value, and returns the functions that made them. */
  private List<IrFunction> answer(String query, int value) {
    IrFunction declaration = module.function(query);
    List<Call> calls = declaration == null ? List.of() : declaration.calls();
    List<IrFunction> askers = calls.stream().map(Call::function).toList();
    calls.forEach(
        call -> call.replaceWith(module.context().constants().integer(call.type(), value)));
    return askers;
  }
}
