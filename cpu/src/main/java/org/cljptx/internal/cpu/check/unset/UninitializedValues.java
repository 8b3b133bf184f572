package org.cljptx.internal.cpu.check.unset;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.lower.Access;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.cpu.lower.SupportCode;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.jspecify.annotations.Nullable;

/** Reports an unset value that decides a branch or an address, or leaves the kernel. */
public final class UninitializedValues implements Checker {
  private Propagation.@Nullable Tools tools;
  private long largestAccess;

  @Override
  public String supportCode() {
    return SupportCode.read(
        UninitializedValues.class,
        "shadow.ll",
        Map.of("FIRST_DECLARATION", Sources.FIRST_DECLARATION));
  }

  @Override
  public void begin(Lowering lowering) {
    IrModule module = lowering.module();
    var roles = new Roles(module);
    var suspects = new Suspects(module, roles);
    var sources = new Sources();
    var shadows = new ShadowBuilder(lowering);
    var uses = new Uses(lowering.support(), shadows, sources);
    tools =
        new Propagation.Tools(
            lowering,
            roles,
            suspects,
            sources,
            shadows,
            new ValueRules(lowering, shadows),
            uses,
            new ShadowMemory(lowering, shadows, uses),
            new ShadowSignatures(lowering, shadows, suspects));
    for (IrFunction function : module.definedFunctions()) {
      if (roles.of(function) != Roles.Role.OPAQUE) {
        new Propagation(tools, function).run();
      }
    }
  }

  @Override
  public void access(Access access, Lowering lowering) {
    requireNonNull(tools).memory().resolve(access);
  }

  @Override
  public void end(Lowering lowering) {
    requireNonNull(tools).signatures().rewrite();
    largestAccess = tools.memory().largestAccess();
    tools = null;
  }

  @Override
  public OfLaunch start(Launch launch) {
    return worker -> new ShadowTable(worker, largestAccess);
  }
}
