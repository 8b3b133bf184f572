package org.cljptx.internal.link.abi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.diag.LinkError;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.KernelParameter.Kind;

/**
 * Finds the kernel parameters or constants behind each use of an image or a sampler, for the back
 * end or {@link ImageDescriptors} to lower.
 *
 * <p>The language can neither store nor return these types, so inlining is enough to tell. It
 * happens before any optimisation, which could merge the uses of different images.
 */
public final class Images {
  /** The size of a handle that has not been lowered to a descriptor. */
  private static final int HANDLE_BYTES = 8;

  /**
   * A call by which the library asks about a handle.
   *
   * @param origins one, unless the program chooses with {@code ?:}
   */
  public record Use(ImageQuery query, Call call, List<HandleOrigin> origins) {
    /** The tag of the origin that the running work-item chose. */
    public Value tag(IrBuilder builder) {
      return builder.cast(Opcode.PTR_TO_INT, call.operand(0), builder.context().types().i64());
    }
  }

  private final Map<IrFunction, List<KernelParameter>> signatures = new HashMap<>();
  private final IrModule module;

  private Images(IrModule module) {
    this.module = module;
  }

  public static List<Use> resolve(IrModule module, Passes passes) {
    var images = new Images(module);
    images.inlineUsers(passes);
    List<Use> uses = images.traceUses();
    images.replaceHandlesByTags();
    uses.forEach(Images::separateFromBuffers);
    return uses;
  }

  public static boolean isHandle(KernelParameter parameter) {
    return (parameter.kind() == Kind.IMAGE || parameter.kind() == Kind.SAMPLER)
        && parameter.size() == HANDLE_BYTES;
  }

  private void inlineUsers(Passes passes) {
    List<IrFunction> askers = new ArrayList<>();
    for (ImageQuery query : ImageQuery.values()) {
      query.calls(module).forEach(call -> askers.add(call.function()));
    }
    if (askers.isEmpty()) {
      return;
    }
    Set<IrFunction> users = CallGraph.withCallers(askers);
    InlinedSizes.check(module, users, "functions that use an image");
    // Without a kernel to name them, images mean nothing, so such a function is never kept.
    users.stream()
        .filter(function -> !Kernels.isKernel(function))
        .forEach(function -> function.setLinkage(Linkage.INTERNAL));
    Kernels.absorb(module, users, passes);
  }

  private List<Use> traceUses() {
    List<Use> uses = new ArrayList<>();
    List<LinkError> errors = new ArrayList<>();
    for (ImageQuery query : ImageQuery.values()) {
      Kind kind = query.isAboutSampler() ? Kind.SAMPLER : Kind.IMAGE;
      for (Call call : query.calls(module)) {
        List<Optional<HandleOrigin>> origins =
            HandleOrigin.sources(call.operand(0)).stream().map(each -> origin(each, kind)).toList();
        if (origins.isEmpty() || origins.contains(Optional.empty())) {
          String message =
              kind == Kind.IMAGE
                  ? "uses an image that is not one of its parameters"
                  : "uses a sampler that is neither a constant nor one of its parameters";
          errors.add(Origins.error(call, SymbolNames.quote(call.function()) + " " + message));
        }
        uses.add(
            new Use(query, call, origins.stream().flatMap(Optional::stream).distinct().toList()));
      }
    }
    LinkException.throwIfAny(errors);
    return uses;
  }

  private Optional<HandleOrigin> origin(Value source, Kind kind) {
    if (source instanceof Argument parameter
        && Kernels.isKernel(parameter.function())
        && declaration(parameter).kind() == kind) {
      return Optional.of(new HandleOrigin(true, parameter.index()));
    }
    if (kind == Kind.SAMPLER
        && source instanceof Call call
        && call.callee().name().equals(ImageQuery.MAKE_SAMPLER)
        && call.operand(0).asInteger().isPresent()) {
      return Optional.of(new HandleOrigin(false, (int) call.operand(0).asInteger().getAsLong()));
    }
    return Optional.empty();
  }

  private KernelParameter declaration(Argument parameter) {
    return signatures
        .computeIfAbsent(parameter.function(), KernelReader::parameters)
        .get(parameter.index());
  }

  /** Tells the optimiser that an access to a surface touches nothing that a pointer reaches. */
  private static void separateFromBuffers(Use use) {
    for (Value user : use.call().users()) {
      if (user instanceof Call access
          && access.callee() instanceof InlineAsm assembly
          && assembly.hasSideEffects()) {
        access.attributes().remove("convergent");
        access.attributes().add("willreturn");
        access.attributes().setMemory(Attributes.Memory.ACCESSES_HIDDEN_STATE);
      }
    }
  }

  private void replaceHandlesByTags() {
    for (IrFunction kernel : Kernels.of(module)) {
      for (Argument parameter : kernel.parameters()) {
        if (isHandle(declaration(parameter))) {
          parameter.replaceAllUsesWith(tag(parameter, declaration(parameter).kind()));
        }
      }
    }
    IrFunction maker = module.function(ImageQuery.MAKE_SAMPLER);
    if (maker != null) {
      maker.calls().forEach(call -> call.replaceWith(tag(call, Kind.SAMPLER)));
    }
  }

  /** A handle without an origin has no use either, so any value will do for it. */
  private Value tag(Value handle, Kind kind) {
    Constants constants = module.context().constants();
    long tag = origin(handle, kind).map(HandleOrigin::tag).orElse(0L);
    return constants.intToPointer(constants.i64(tag), handle.type());
  }
}
