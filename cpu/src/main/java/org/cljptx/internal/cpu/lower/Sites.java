package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cljptx.runtime.Fault.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a site stands for. A site is one number for a source position together with the calls
 * that led to it; 0 is unknown.
 *
 * <p>OpenCL C has no recursion, so the calls form a tree, and sites number its nodes in preorder. A
 * function is passed the site of its call, and its own sites lie at constant distances from that.
 * Inlining makes them all constants, so chains of calls cost next to nothing at run time.
 */
public final class Sites {
  /** The sites within one call of a function, by their distance from the site of that call. */
  static final class Scope {
    private final TreeMap<Long, Node> nodes = new TreeMap<>();
    private long size;

    /** Returns the distance of the new site. */
    long add(@Nullable Frame frame, Scope callee) {
      long distance = size + 1;
      nodes.put(distance, new Node(frame, callee));
      size = distance + callee.size;
      return distance;
    }

    long size() {
      return size;
    }
  }

  private record Node(@Nullable Frame frame, Scope callee) {}

  final Scope root = new Scope();

  public long last() {
    return root.size;
  }

  /** The position first, and the kernel's own line last. */
  public List<Frame> calls(long site) {
    List<Frame> calls = new ArrayList<>();
    Scope scope = root;
    long rest = site;
    while (rest > 0 && rest <= scope.size) {
      Map.Entry<Long, Node> node = scope.nodes.floorEntry(rest);
      Frame frame = node.getValue().frame;
      if (frame != null) {
        calls.add(0, frame);
      }
      rest -= node.getKey();
      scope = node.getValue().callee;
    }
    return calls;
  }
}
