package org.cljptx.internal.backend.pass;

import java.util.List;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.program.Abi;
import org.jspecify.annotations.Nullable;

/**
 * A pass at its place in the table.
 *
 * @param name unique in the table. A pass with several rows names them {@code pass.stage}
 * @param isRequired whether {@code --disable-pass} refuses it
 * @param abi the only ABI under which it runs, or null for both
 * @param follows the rows that must come earlier
 * @param triggers if any, it runs only on the functions that one of these rows has changed
 */
public record Row(
    String name,
    Level level,
    boolean isRequired,
    Pass pass,
    @Nullable Abi abi,
    List<String> follows,
    List<String> triggers) {

  /** A pass without which there would be no valid PTX, or later passes could not work. */
  public static Row required(String name, Level level, Pass pass) {
    return new Row(name, level, true, pass, null, List.of(), List.of());
  }

  /** An optimisation or a workaround, which can be switched off. */
  public static Row optional(String name, Level level, Pass pass) {
    return new Row(name, level, false, pass, null, List.of(), List.of());
  }

  public Row under(Abi only) {
    return new Row(name, level, isRequired, pass, only, follows, triggers);
  }

  public Row after(String... rows) {
    return new Row(name, level, isRequired, pass, abi, List.of(rows), triggers);
  }

  public Row whereChangedBy(String... rows) {
    return new Row(name, level, isRequired, pass, abi, follows, List.of(rows));
  }

  /** The name without its stage. All rows of a pass are switched off together. */
  public String passName() {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** Whether a name is that of this row or of its pass. */
  public boolean answersTo(String other) {
    return name.equals(other) || passName().equals(other);
  }

  boolean appliesTo(LinkOptions options) {
    return level.includes(options.optimizationLevel()) && (abi == null || abi == options.abi());
  }
}
