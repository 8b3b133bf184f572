package org.cljptx.internal.opencl.variants;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchLayout.Kind;
import org.cljptx.internal.runtime.variants.LaunchLayout.Slot;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.PtxProgram;

/**
 * A kernel that may have variants. {@code orders.c} reads its fields too.
 *
 * @param fields its entry, its prospects, and its slots as {@code sites.h} declares them
 */
public record Subject(Message fields) {
  private static final int SLOT_BYTES = 3 * Integer.BYTES;
  private static final List<Kind> KINDS = List.of(Kind.VALUE, Kind.MEMORY, Kind.LOCAL);

  public static List<Subject> allIn(PtxProgram program) {
    Map<String, Prospects> prospects = Prospects.in(program.ptx());
    List<Subject> subjects = new ArrayList<>();
    for (KernelDescription kernel : program.kernels()) {
      Prospects its = prospects.get(kernel.name());
      if (its != null) {
        subjects.add(of(kernel, its));
      }
    }
    return subjects;
  }

  private static Subject of(KernelDescription kernel, Prospects prospects) {
    byte[] slots = new byte[kernel.parameters().size() * SLOT_BYTES];
    ByteBuffer out = Values.buffer(slots);
    for (Slot slot : LaunchLayout.slotsOf(kernel.parameters())) {
      out.putInt(KINDS.indexOf(slot.kind())).putInt(slot.word()).putInt(slot.size());
    }
    return new Subject(
        new Message()
            .add("entry", kernel.entry())
            .add("prospects", prospects.toString())
            .add("slots", slots));
  }

  LaunchLayout layout() {
    List<Slot> slots = new ArrayList<>();
    for (ByteBuffer in = Values.buffer(fields.bytes("slots")); in.hasRemaining(); ) {
      slots.add(new Slot(KINDS.get(in.getInt()), in.getInt(), in.getInt()));
    }
    return new LaunchLayout(slots, Prospects.parse(fields.text("prospects")));
  }
}
