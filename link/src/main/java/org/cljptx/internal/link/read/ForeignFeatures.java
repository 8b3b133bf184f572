package org.cljptx.internal.link.read;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Metadata;

/**
 * Finds what passes LLVM's verifier, but would crash the back end or spoil its PTX: features of
 * other targets, and metadata of the wrong shape. The C API shows few of them, so this reads the
 * module's text.
 */
final class ForeignFeatures {
  private static final Set<String> KEYWORDS =
      Set.of(
          "gc",
          "inteldialect",
          "partition",
          "prefix",
          "prologue",
          "safestack",
          "ssp",
          "sspreq",
          "sspstrong",
          "thread_local",
          "!func_sanitize",
          "!kcfi_type",
          "!pcsections");

  /** A comment, a string, or a word with any sigil before it and a label's colon after it. */
  private static final Pattern TOKEN = Pattern.compile(";.*|\"[^\"]*\"|[-\\w.$%@!\\\\]+:?");

  private static final Pattern OPERAND_BUNDLE =
      Pattern.compile("(?m)^(?!.*@llvm\\.assume\\().*\\[ \"[^\"\n]*\"\\(");

  /** A variable of the program in the section that is never emitted. */
  private static final Pattern UNEMITTED =
      Pattern.compile("(?m)^@(?!llvm\\.|\\.str|\\.args).*, section \"llvm\\.metadata\"");

  private ForeignFeatures() {}

  /** Names the first such feature. */
  static Optional<String> find(IrModule module) {
    return inText(module.toString()).or(() -> inSymbols(module)).or(() -> inMetadata(module));
  }

  private static Optional<String> inText(String text) {
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      if (KEYWORDS.contains(token.group())) {
        return Optional.of("'" + token.group() + "'");
      }
    }
    if (OPERAND_BUNDLE.matcher(text).find()) {
      return Optional.of("an operand bundle");
    }
    if (!DebugShapes.areSound(text)) {
      return Optional.of(
          "debug information with a cycle, a missing type, or a wrong file or scope");
    }
    return UNEMITTED.matcher(text).find()
        ? Optional.of("a variable in the section 'llvm.metadata'")
        : Optional.empty();
  }

  private static Optional<String> inSymbols(IrModule module) {
    for (GlobalValue symbol : module.symbols()) {
      // It could not be looked up again. Java decodes bad UTF-8 to the second character.
      if (symbol.name().matches("(?s).*[\\x00\\uFFFD].*")) {
        return Optional.of("a symbol's name that holds a NUL or is not UTF-8");
      }
      Metadata sizes = symbol.metadata("reqd_work_group_size");
      if (sizes != null && !sizes.operands().stream().allMatch(ForeignFeatures::isSize)) {
        return Optional.of("a 'reqd_work_group_size' that is not positive");
      }
    }
    return Optional.empty();
  }

  private static boolean isSize(Metadata size) {
    long value = size.asInteger().orElse(0);
    return value > 0 && value <= Integer.MAX_VALUE;
  }

  private static Optional<String> inMetadata(IrModule module) {
    if (!module.namedMetadata("nvvm.annotations").stream()
        .allMatch(ForeignFeatures::isAnnotation)) {
      return Optional.of("an 'nvvm.annotations' entry other than a symbol, names and integers");
    }
    Metadata codeView = module.flag("CodeView");
    return codeView == null ? Optional.empty() : Optional.of("the module flag 'CodeView'");
  }

  private static boolean isAnnotation(Metadata annotation) {
    String text = annotation.toString();
    // What is left when a symbol is deleted; the back end skips it.
    if (text.contains("!{null")) {
      return true;
    }
    List<Metadata> parts = annotation.operands();
    boolean isWellFormed = parts.size() % 2 == 1 && !text.contains(", null");
    for (int i = 1; isWellFormed && i < parts.size(); i += 2) {
      isWellFormed = parts.get(i).asString() != null && parts.get(i + 1).asInteger().isPresent();
    }
    return isWellFormed;
  }
}
