package org.cljptx.internal.cpu.check.unset;

import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.LaunchPlan;
import org.cljptx.internal.cpu.MemoryObject;
import org.cljptx.internal.cpu.ObjectTable;
import org.cljptx.internal.cpu.Worker;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.lower.InitialValues;
import org.cljptx.internal.cpu.lower.Layout;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.memory.RawPointer;

/**
 * One worker's shadows of the objects in its table. The shadow of a real address is at {@code
 * (address & mask) + distance}.
 *
 * <p>Global memory only ever becomes set, since a store of an unset value is reported there. So a
 * buffer that starts set needs no shadow: its mask is 0, and its distance leads to a few zeros.
 */
final class ShadowTable implements Checker.OfWorker {
  private final Worker worker;
  private final ObjectTable objects;
  private final List<MemoryObject> locals;
  private final long localBytes;
  private final long localShadow;

  ShadowTable(Worker worker, long largestAccess) {
    this.worker = worker;
    objects = worker.objects();
    Launch launch = worker.launch();
    LaunchPlan plan = launch.plan();
    locals = plan.objects().stream().filter(object -> object.space() == Space.LOCAL).toList();
    localBytes = plan.localBytes();
    localShadow = allocate(localBytes);
    long privateShadow = allocate(plan.privateBytes() * launch.kernel().liveItems(launch.grid()));
    long largestObject = plan.objects().stream().mapToLong(MemoryObject::size).max().orElse(0);
    long zeros = allocate(Math.min(largestAccess, largestObject));
    // Also for the ids that are not in use, which a copy of no bytes may name.
    for (int id = 0; id < plan.idLimit(); id++) {
      objects.set(id, Layout.Entry.SHADOW_DISTANCE, zeros);
    }
    for (MemoryObject object : plan.objects()) {
      long shadow =
          switch (object.space()) {
            case LOCAL -> localShadow + object.address();
            case PRIVATE -> privateShadow + object.address();
            case GLOBAL, CONSTANT -> plan.shadowOf(object);
          };
      if (shadow != 0) {
        objects.set(object.id(), Layout.Entry.SHADOW_MASK, -1);
        objects.set(object.id(), Layout.Entry.SHADOW_DISTANCE, shadow - base(object));
      }
    }
  }

  @Override
  public void startGroup() {
    if (!locals.isEmpty()) {
      MemoryObject any = locals.get(0);
      Pointer.memset(new RawPointer(base(any) - any.address()), InitialValues.PATTERN, localBytes);
      Pointer.memset(new RawPointer(localShadow), -1, localBytes);
      locals.forEach(object -> objects.set(object.id(), Layout.Entry.UNSET_SOURCE, 0));
    }
  }

  @Override
  public void passExchange(int first, int lanes) {
    Exchanges.answer(worker.items(), first, lanes);
  }

  private long base(MemoryObject object) {
    return objects.get(object.id(), Layout.Entry.BASE);
  }

  private long allocate(long bytes) {
    return worker.arena().allocate(bytes, "tracking uninitialised values");
  }
}
