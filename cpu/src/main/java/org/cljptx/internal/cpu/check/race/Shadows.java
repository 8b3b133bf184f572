package org.cljptx.internal.cpu.check.race;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.CLAIMED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.FREED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.OBSERVED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.POLLED;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.READ;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.READ_ATOMICALLY;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.VOLATILE;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.WRITTEN;
import static org.cljptx.internal.cpu.check.race.Usage.Trait.WRITTEN_ATOMICALLY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cpu.Arena;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.LaunchPlan;
import org.cljptx.internal.cpu.MemoryObject;
import org.cljptx.internal.cpu.NativeRecords;
import org.cljptx.internal.cpu.Worker;
import org.cljptx.internal.cpu.check.race.RaceLayout.Role;
import org.cljptx.internal.cpu.check.race.RaceLayout.Shadow;
import org.cljptx.internal.cpu.commands.BufferUse;
import org.cljptx.internal.cpu.commands.CommandCheck;
import org.cljptx.internal.cpu.commands.WatchedBuffer;
import org.cljptx.internal.cpu.lower.Layout.Entry;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.Variable;
import org.cljptx.internal.runtime.Argument;

/**
 * The shadows of one launch's objects. Only what the kernel may write has one, unless other
 * commands may run beside it; and only the pages that it touches take memory.
 */
final class Shadows {
  private static final String PURPOSE = "the check for data races";
  private static final int STAMPS_FOR_A_GRANULE = 2;

  private final LaunchPlan plan;
  private final Map<Integer, Usage> usages = new HashMap<>();
  private final Map<Integer, NativeRecords<Shadow>> shared = new HashMap<>();

  Shadows(Launch launch, Usages program) {
    plan = launch.plan();
    for (Variable variable : launch.kernel().lowered().variables()) {
      if (variable.space() == Space.GLOBAL || variable.space() == Space.LOCAL) {
        usages.put(variable.id(), program.ofVariable(variable.id(), variable.space()));
      }
    }
    for (LaunchPlan.Binding binding : plan.bindings()) {
      MemoryObject object = binding.object();
      Usage usage =
          binding.argument() instanceof Argument.Pixels image
              ? usageOf(image)
              : program.ofParameter(launch.kernelName(), binding.parameter(), object.space());
      usages.merge(object.id(), usage, Usage::and);
    }
    boolean watchesReads = launch.commandCheck().needsReads();
    usages
        .entrySet()
        .removeIf(
            entry ->
                !entry.getValue().has(WRITTEN)
                    && !entry.getValue().has(WRITTEN_ATOMICALLY)
                    && !(watchesReads && plan.buffer(entry.getKey()) != null));
    usages.forEach(
        (id, usage) -> {
          if (object(id).space() == Space.GLOBAL) {
            shared.put(id, allocate(object(id), usage, launch.arena()));
          }
        });
  }

  /** Enters the shadows in a worker's table, with new ones for its local memory. */
  void attach(Worker worker) {
    usages.forEach(
        (id, usage) -> {
          NativeRecords<Shadow> shadow = shared.get(id);
          shadow = shadow != null ? shadow : allocate(object(id), usage, worker.arena());
          worker.objects().set(id, Entry.RACE_SHADOW, shadow.address());
        });
  }

  /** Tells the checks across commands what the launch has done to its buffers. */
  void reportFootprints(Launch launch, Stamps stamps) {
    CommandCheck check = launch.commandCheck();
    shared.forEach(
        (id, shadow) -> {
          WatchedBuffer buffer = plan.buffer(id);
          if (buffer != null && check.needsWrites(buffer)) {
            List<BufferUse> uses = new Footprint(launch, stamps, shadow, buffer).uses();
            check.addKernelUses(buffer, object(id).description(), uses);
          }
        });
    check.faults().forEach(fault -> launch.report(fault, 0));
  }

  /** Whether work-groups could tell each other anything through an atomic or a volatile flag. */
  boolean hasSignal() {
    return usages.entrySet().stream()
        .anyMatch(
            entry ->
                shared.containsKey(entry.getKey()) && Role.OBSERVED.isIn(roles(entry.getValue())));
  }

  private MemoryObject object(int id) {
    return requireNonNull(plan.object(id));
  }

  private static Usage usageOf(Argument.Pixels image) {
    int pixel = Integer.lowestOneBit(image.format().pixelSize());
    return image.isWritten() ? Usage.of(pixel, READ, WRITTEN) : Usage.of(pixel, READ);
  }

  private static long roles(Usage usage) {
    boolean lock = usage.has(CLAIMED) && usage.has(FREED);
    boolean signal = usage.has(POLLED) || (usage.has(CLAIMED) && usage.has(VOLATILE));
    return (lock ? Role.LOCK.bit() : 0)
        | (signal ? Role.SIGNAL.bit() : 0)
        | (signal || usage.has(OBSERVED) ? Role.OBSERVED.bit() : 0);
  }

  private static NativeRecords<Shadow> allocate(MemoryObject object, Usage usage, Arena arena) {
    NativeRecords<Shadow> shadow = NativeRecords.allocate(Shadow.class, 1, arena, PURPOSE);
    long granules = object.size() / usage.granule() + 1;
    long roles = roles(usage);
    boolean signal = Role.SIGNAL.isIn(roles);
    Map.of(
            Shadow.READS,
            usage.has(READ),
            Shadow.WRITES,
            usage.has(WRITTEN),
            Shadow.ATOMIC_READS,
            signal || usage.has(READ_ATOMICALLY),
            Shadow.ATOMIC_WRITES,
            signal || usage.has(WRITTEN_ATOMICALLY))
        .forEach(
            (plane, needed) -> {
              long bytes = granules * STAMPS_FOR_A_GRANULE * Long.BYTES;
              shadow.set(0, plane, needed ? arena.allocate(bytes, PURPOSE) : 0);
            });
    shadow.set(0, Shadow.GRANULES, granules);
    shadow.set(0, Shadow.SHIFT, Integer.numberOfTrailingZeros(usage.granule()));
    shadow.set(0, Shadow.ROLES, roles);
    if (object.space() == Space.GLOBAL) {
      long blocks = (object.size() >> RaceLayout.LOCK_BLOCK_SHIFT) + 1;
      shadow.set(0, Shadow.LOCKS, arena.allocate(blocks * RaceLayout.LOCK_BYTES, PURPOSE));
    }
    return shadow;
  }
}
