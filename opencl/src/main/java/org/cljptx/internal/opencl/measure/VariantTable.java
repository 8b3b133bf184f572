package org.cljptx.internal.opencl.measure;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.cljptx.internal.runtime.variants.Standing;

/** The variants of a run, as {@code --report} shows them. */
public final class VariantTable {
  private VariantTable() {}

  public static void print(List<Standing> standings, PrintStream out) {
    var table = new Table("launches", "speed", "status", "variant");
    for (Standing standing : standings) {
      OptionalDouble speed = standing.speed();
      table.add(
          Long.toString(standing.launches()),
          speed.isPresent() ? String.format(Locale.ROOT, "%.2f", speed.getAsDouble()) : "-",
          Ledger.word(standing.status()),
          standing.variant().toString());
    }
    table.print(out);
  }
}
