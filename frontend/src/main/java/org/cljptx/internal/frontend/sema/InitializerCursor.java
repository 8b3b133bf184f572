package org.cljptx.internal.frontend.sema;

import java.util.List;
import org.cljptx.internal.frontend.ast.Designator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.InitializerSyntax;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** A position in a list in braces: an item, and how many of its designators have been followed. */
final class InitializerCursor {
  private final Context context;
  private final List<InitializerSyntax.Item> items;
  private final long[] repeats;
  private int index;
  private int designatorsUsed;
  private boolean isAtItemStart = true;
  private @Nullable Expr value;

  InitializerCursor(Context context, List<InitializerSyntax.Item> items, long[] repeats) {
    this.context = context;
    this.items = items;
    this.repeats = repeats;
  }

  /** How the range designators outside the braces repeat the whole list. */
  long[] repeats() {
    return repeats;
  }

  boolean hasItem() {
    return index < items.size();
  }

  /** Whether no designator of this item has been followed, so that it starts from the braces. */
  boolean isAtItemStart() {
    return isAtItemStart;
  }

  /** The item's next designator, if it has one left. */
  @Nullable Designator designator() {
    List<Designator> designators = items.get(index).designators();
    return designatorsUsed < designators.size() ? designators.get(designatorsUsed) : null;
  }

  /** Steps into the part that the next designator leads to. */
  void enter(boolean usesDesignator) {
    isAtItemStart = false;
    if (usesDesignator) {
      designatorsUsed++;
    }
  }

  InitializerSyntax syntax() {
    return items.get(index).value();
  }

  /** The item's expression, checked once however many nested aggregates look at its type. */
  Expr value(Type wanted) {
    if (value == null) {
      value =
          context.expressions().valueFor(TypeRules.innermostElement(wanted), (Expression) syntax());
    }
    return value;
  }

  void advance() {
    index++;
    designatorsUsed = 0;
    isAtItemStart = true;
    value = null;
  }
}
