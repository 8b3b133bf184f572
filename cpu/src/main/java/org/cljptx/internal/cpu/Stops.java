package org.cljptx.internal.cpu;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.cpu.lower.Layout.State;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Fault.Place;

/** Says where the work-items of a group are when its launch is stopped. */
final class Stops {
  private record Position(State state, long site) {}

  private Stops() {}

  /** {@code running} is the work-item that noticed. */
  static Fault describe(Incident running, String reason) {
    Worker worker = running.worker();
    WorkItems items = worker.items();
    Map<Position, List<Integer>> others = new LinkedHashMap<>();
    for (int item = 0; item < items.count(); item++) {
      if (item != running.item() && items.state(item) != State.RETURNED) {
        State state = items.state(item) == State.YIELDED ? State.READY : items.state(item);
        others
            .computeIfAbsent(new Position(state, items.site(item)), unused -> new ArrayList<>())
            .add(item);
      }
    }
    List<Place> places = new ArrayList<>(List.of(running.place()));
    others.forEach(
        (position, those) -> {
          String role = role(position.state, those.size());
          places.add(worker.launch().place(role, position.site, worker.group(), those.get(0)));
        });
    return new Fault(
        Fault.Kind.STOPPED, reason, worker.launch().kernelName(), places, Optional.empty());
  }

  private static String role(State state, int count) {
    String what = state == State.READY ? "running" : "waiting";
    return count == 1 ? what + " here is" : what + " here are " + count + ", the first being";
  }
}
