package org.cljptx.internal.cpu.lower;

import java.util.ArrayList;
import java.util.List;

/**
 * The facts that lowered code refers to by number. Filled while lowering, and only read afterwards.
 */
public final class Annotations {
  /** The site of code in the device library, which stands for the site of the call to it. */
  public static final int CALLER = 0;

  private final List<String> sites = new ArrayList<>(List.of(""));
  private final List<String> stopReasons = new ArrayList<>();
  private final List<List<PrintedValue>> printCalls = new ArrayList<>();

  /** {@code file:line}; empty where the program has no line tables. */
  public String site(int number) {
    return sites.get(number);
  }

  public String stopReason(int number) {
    return stopReasons.get(number);
  }

  /** The arguments of a printf call, the format first. */
  public List<PrintedValue> printCall(int number) {
    return printCalls.get(number);
  }

  int addSite(String site) {
    return add(sites, site);
  }

  int addStopReason(String reason) {
    return add(stopReasons, reason);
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
