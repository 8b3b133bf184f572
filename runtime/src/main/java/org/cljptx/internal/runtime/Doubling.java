package org.cljptx.internal.runtime;

import java.util.function.Consumer;

/** Fills a box in few copies, each of which doubles what has been filled. */
public final class Doubling {
  private Doubling() {}

  /** Spreads the pattern, which is at the start of the box already, over all of it. */
  public static void spread(Command.Fill fill, Consumer<Command.Copy> copier) {
    Region start = fill.target();
    Extent size = fill.size();
    for (long done = fill.pattern().length; done < size.x(); done *= 2) {
      var part = Extent.linear(Math.min(done, size.x() - done));
      copier.accept(new Command.Copy(start, start.moved(done, 0, 0), part));
    }
    for (long done = 1; done < size.y(); done *= 2) {
      var part = new Extent(size.x(), Math.min(done, size.y() - done), 1);
      copier.accept(new Command.Copy(start, start.moved(0, done, 0), part));
    }
    for (long done = 1; done < size.z(); done *= 2) {
      var part = new Extent(size.x(), size.y(), Math.min(done, size.z() - done));
      copier.accept(new Command.Copy(start, start.moved(0, 0, done), part));
    }
  }
}
