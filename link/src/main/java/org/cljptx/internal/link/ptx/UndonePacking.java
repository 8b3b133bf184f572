package org.cljptx.internal.link.ptx;

import static org.cljptx.internal.link.ptx.HalfMoves.PACKING;
import static org.cljptx.internal.link.ptx.HalfMoves.UNPACKING;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes 16-bit values from where they came, if a block packs them and then unpacks them. ptxas 13
 * would do so itself, but late, and even from a register that a selection has since overwritten.
 */
final class UndonePacking {
  /** The operand that follows an instruction's name. */
  private static final Pattern RESULTS = Pattern.compile("\\w\\s+(\\{[^}]*}|%\\w+)");

  /** Bounds the work for each line. A pair that is unpacked at all is unpacked soon. */
  private static final int MOST_PAIRS = 256;

  private final Map<String, List<String>> halvesOfWords = new HashMap<>();
  private boolean inInlinePtx;

  private UndonePacking() {}

  static String bypass(String ptx) {
    if (!PACKING.matcher(ptx).find()) {
      return ptx;
    }
    var scan = new UndonePacking();
    var result = new StringBuilder(ptx.length());
    for (String line : ptx.split("\n")) {
      result.append(scan.next(line)).append('\n');
    }
    return result.toString();
  }

  private String next(String line) {
    if (line.endsWith(" inline asm")) {
      inInlinePtx = line.endsWith("// begin inline asm");
    }
    if (inInlinePtx
        || line.startsWith("$L__BB")
        || line.equals("}")
        || halvesOfWords.size() > MOST_PAIRS) {
      halvesOfWords.clear();
      return line;
    }
    String result = line;
    if (!halvesOfWords.isEmpty()) {
      result = forward(line);
      RESULTS
          .matcher(line)
          .results()
          .flatMap(operand -> HalfMoves.registersIn(operand.group(1)))
          .forEach(this::forget);
    }
    Matcher packing = PACKING.matcher(line);
    if (packing.find()) {
      halvesOfWords.put(packing.group(1), List.of(packing.group(2), packing.group(3)));
    }
    return result;
  }

  private String forward(String line) {
    Matcher unpacking = UNPACKING.matcher(line);
    List<String> halves = unpacking.find() ? halvesOfWords.get(unpacking.group(3)) : null;
    // The first move must not overwrite the source of the second.
    return halves == null || unpacking.group(1).equals(halves.get(1))
        ? line
        : unpacking.replaceFirst(
            "mov.b16 \t$1, " + halves.get(0) + "; mov.b16 $2, " + halves.get(1) + ";");
  }

  private void forget(String register) {
    halvesOfWords.remove(register);
    halvesOfWords.values().removeIf(halves -> halves.contains(register));
  }
}
