package org.cljptx.internal.runtime.gpu;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.variants.Choice;
import org.cljptx.internal.runtime.variants.Dispatcher;
import org.cljptx.internal.runtime.variants.KernelTuner;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchSite;
import org.cljptx.internal.runtime.variants.LaunchWords;
import org.cljptx.internal.runtime.variants.ProgramTuner;
import org.cljptx.internal.runtime.variants.Sample;
import org.cljptx.program.KernelDescription;

/** The variants of a kernel on a GPU. */
final class TunedKernel implements LaunchSite {
  /** A thread may have this much private memory before a launch must allocate more. */
  private static final long DEFAULT_STACK_BYTES = 1024;

  /** A kernel that launches are to take through its variants. */
  record Entry(GpuKernel general, TunedKernel variants) implements Backend.Entry {
    @Override
    public int maxWorkGroupSize() {
      return general.maxWorkGroupSize();
    }

    @Override
    public long privateBytes() {
      return general.privateBytes();
    }
  }

  /**
   * A loaded variant.
   *
   * @param grid the one to launch it in, unless that is the launch's own
   * @param ownsLocals whether it needs no memory for its {@code __local} arguments
   */
  record Loaded(GpuKernel kernel, Optional<Grid> grid, boolean ownsLocals) {}

  private final TunedCode code;
  private final KernelDescription description;
  private final LaunchWords words;
  private final Dispatcher<Loaded> dispatcher = new Dispatcher<>();
  private final Executor aside;
  private final KernelTuner tuner;

  TunedKernel(
      TunedCode code,
      KernelDescription description,
      LaunchLayout layout,
      ProgramTuner program,
      Executor aside) {
    this.code = code;
    this.description = description;
    this.words = new LaunchWords(layout, TunedKernel::address);
    this.aside = aside;
    this.tuner = program.add(layout, this);
  }

  private static long address(Backend.Memory memory) {
    return memory instanceof GpuMemory ? GpuMemory.handle(memory, true) : 0;
  }

  Dispatcher.Route<Loaded> route(Command.Launch launch) {
    return dispatcher.route(words.of(launch.grid(), launch.arguments()));
  }

  /** No launch waits for the tuner. */
  void report(Sample sample) {
    aside.execute(() -> tuner.add(sample));
  }

  @Override
  public boolean mayLoad() {
    return code.mayLoad();
  }

  /** A variant must be able to do each launch that the general code can. */
  @Override
  public Outcome load(int caseId, int contender, Variant variant, String ptx, Jit jit) {
    return code.loadVariant(
        description,
        ptx,
        jit,
        (general, kernel) -> {
          Extent block = extent(variant.launchedLocal());
          boolean ownsLocals = !variant.localBytes().isEmpty();
          boolean needsDynamic = !ownsLocals && !variant.shape().changesLaunch();
          boolean fits =
              kernel.maxWorkGroupSize() >= block.volume()
                  && (!needsDynamic || kernel.dynamicSharedLimit() >= general.dynamicSharedLimit())
                  && kernel.privateBytes() <= Math.max(general.privateBytes(), DEFAULT_STACK_BYTES);
          if (fits) {
            dispatcher.add(caseId, contender, new Loaded(kernel, grid(variant, block), ownsLocals));
          }
          return fits;
        });
  }

  private static Optional<Grid> grid(Variant variant, Extent block) {
    if (!variant.shape().changesLaunch()) {
      return Optional.empty();
    }
    Extent blocks = extent(variant.launchedGlobal()).dividedBy(block);
    return Optional.of(new Grid(variant.local().size(), blocks, block, new Extent(0, 0, 0)));
  }

  private static Extent extent(List<Long> sizes) {
    return Extent.padded(sizes.stream().mapToLong(Long::longValue).toArray(), 1);
  }

  @Override
  public void apply(Choice choice) {
    dispatcher.apply(choice);
  }
}
