package org.cljptx.internal.runtime.gpu;

import static org.bytedeco.cuda.global.cudart.CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES;
import static org.bytedeco.cuda.global.cudart.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static org.bytedeco.cuda.global.cudart.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static org.bytedeco.cuda.global.cudart.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES;
import static org.bytedeco.cuda.global.cudart.cuFuncGetAttribute;
import static org.bytedeco.cuda.global.cudart.cuFuncSetAttribute;
import static org.bytedeco.cuda.global.cudart.cuModuleGetFunction;
import static org.bytedeco.cuda.global.cudart.cuModuleUnload;

import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.variants.LaunchSite.Jit;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceInfo;

/** PTX that the driver has compiled and loaded. */
final class GpuCode implements Backend.Code {
  private final Context context;
  private final DeviceInfo device;
  private final boolean prints;
  private final CUmod_st module;

  GpuCode(Context context, DeviceInfo device, PtxProgram program, Jit jit) {
    this.context = context;
    this.device = device;
    prints = program.ptx().contains("vprintf");
    var compiler = new DriverJit(context, program.ptx());
    module = jit == Jit.ASIDE ? compiler.loadAside() : compiler.load();
  }

  @Override
  public GpuKernel entry(KernelDescription kernel) {
    CUfunc_st plain = function(kernel, kernel.entry());
    CUfunc_st ranged = function(kernel, kernel.rangeEntry());
    return new GpuKernel(
        kernel.name(),
        plain,
        ranged,
        Math.min(mostThreads(plain), mostThreads(ranged)),
        attribute(plain, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES),
        prints,
        Math.min(sharedRoom(plain), sharedRoom(ranged)));
  }

  private CUfunc_st function(KernelDescription kernel, String symbol) {
    String failure = "cannot load kernel '" + kernel.name() + "'";
    CUfunc_st function = new CUfunc_st();
    context.check(failure, () -> cuModuleGetFunction(function, module, symbol));
    if (kernel.parameters().stream()
        .anyMatch(p -> p.kind() == KernelParameter.Kind.LOCAL_POINTER)) {
      // Without this a launch gets at most 48 KiB. It only raises the limit, and reserves nothing.
      int room = sharedRoom(function);
      context.check(
          failure,
          () ->
              cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, room));
    }
    return function;
  }

  private int mostThreads(CUfunc_st function) {
    return context.isIdle()
        ? device.maxWorkGroupSize()
        : attribute(function, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  }

  private int sharedRoom(CUfunc_st function) {
    return (int) device.localMemoryBytes()
        - attribute(function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  }

  private int attribute(CUfunc_st function, int attribute) {
    int[] value = new int[1];
    context.check("cannot query a kernel", () -> cuFuncGetAttribute(value, attribute, function));
    return value[0];
  }

  @Override
  public void close() {
    context.call(() -> cuModuleUnload(module));
  }
}
