package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.List;

/**
 * The facts that lowered code refers to by number. Filled while lowering, and only read afterwards.
 */
public final class Annotations {
  private final Sites sites = new Sites();
  private final List<Handler> handlers = new ArrayList<>();
  private final List<List<PrintedValue>> printCalls = new ArrayList<>();

  public Sites sites() {
    return sites;
  }

  public Handler handler(int number) {
    return handlers.get(number);
  }

  /** The arguments of a printf call, the format first. */
  public List<PrintedValue> printCall(int number) {
    return printCalls.get(number);
  }

  int addHandler(Handler handler) {
    return add(handlers, handler);
  }

  int addPrintCall(List<PrintedValue> arguments) {
    return add(printCalls, arguments);
  }

  private static <T> int add(List<T> list, T element) {
    if (list.isEmpty() || !list.get(list.size() - 1).equals(element)) {
      list.add(element);
    }
    return list.size() - 1;
  }
}
