package org.cljptx.internal.backend.opt.maths;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Value;

/** Finds the uses of one lane as the back end sees them: behind negations and moves of lanes. */
final class LaneUses {
  /** A scalar has the one lane 0. */
  private record Lane(Value value, int index) {}

  private final Set<Lane> seen = new HashSet<>();
  private final Set<Value> uses = new HashSet<>();

  private LaneUses() {}

  static Set<Value> of(Value value, int lane) {
    var walk = new LaneUses();
    walk.follow(value, lane);
    return walk.uses;
  }

  private void follow(Value value, int lane) {
    if (!seen.add(new Lane(value, lane))) {
      return;
    }
    for (Value user : value.users()) {
      switch (user.opcode()) {
        case FNEG -> follow(user, lane);
        case EXTRACT_ELEMENT -> {
          if (user.operand(1).asInteger().orElse(lane) == lane) {
            follow(user, 0);
          }
        }
        case INSERT_ELEMENT -> followInsertion(value, lane, user);
        case SHUFFLE_VECTOR -> followShuffle(value, lane, (Instruction) user);
        default -> uses.add(user);
      }
    }
  }

  private void followInsertion(Value value, int lane, Value insertion) {
    int place = (int) insertion.operand(2).asInteger().orElse(-1);
    if (insertion.operand(1).equals(value)) {
      follow(insertion, Math.max(place, 0));
    } else if (place != lane) {
      follow(insertion, lane);
    }
  }

  private void followShuffle(Value value, int lane, Instruction shuffle) {
    List<Integer> mask = shuffle.shuffleMask();
    int width = value.type().vectorLength();
    for (int place = 0; place < mask.size(); place++) {
      int source = mask.get(place);
      if (source >= 0 && source % width == lane && shuffle.operand(source / width).equals(value)) {
        follow(shuffle, place);
      }
    }
  }
}
