package org.cljptx.internal.cli;

import static org.cljptx.internal.driver.Flag.Form.ASSIGNED;
import static org.cljptx.internal.driver.Flag.Form.JOINED_OR_SEPARATE;

import org.cljptx.internal.driver.Flag;

/** The flags that say what the compile command reads, writes and prints. */
enum CommandFlag implements Flag {
  OUTPUT("-o", JOINED_OR_SEPARATE, "FILE", "write only FILE, of its extension's kind; - prints"),
  EMIT("--emit", ASSIGNED, "ptx|ll|bc|json|cubin|fatbin|h", "what to write, with commas between"),
  OUT_DIR("--out-dir", ASSIGNED, "DIR", "compile each input separately, into DIR"),
  JOBS("-j", JOINED_OR_SEPARATE, "N", "compile N inputs at once (default: one per core)"),
  OBJECT("-c", "write an unlinked .bc or .ll for each input"),
  ASSEMBLY("-S", "the same as --emit=ptx"),
  PREPROCESS("-E", "print the preprocessed source"),
  MACROS("-dM", "print the macros that are defined at the end"),
  SYNTAX_ONLY("-fsyntax-only", "check the source and write nothing"),
  SAVE_TEMPS("--save-temps -save-temps", "also write the result of each stage"),

  ONLY_DEPENDENCIES("-M -MM", "print a make rule that names the files read, and compile nothing"),
  DEPENDENCIES("-MD -MMD", "write that rule beside the output"),
  DEPENDENCY_FILE("-MF", JOINED_OR_SEPARATE, "FILE", "write that rule to FILE"),
  DEPENDENCY_TARGET("-MT", JOINED_OR_SEPARATE, "TARGET", "name TARGET in that rule"),
  QUOTED_DEPENDENCY_TARGET("-MQ", JOINED_OR_SEPARATE, "TARGET", "the same, escaped for make"),
  PHONY_HEADERS("-MP", "add an empty rule for each header"),

  RESOURCE_USAGE("--resource-usage", "print each kernel's registers, spills and shared memory"),
  TIME_REPORT("-ftime-report", "print the time of each stage and pass"),
  PRINT_PASSES("--print-passes", "list the passes in the order in which they run"),
  DIAGNOSTICS_FORMAT("-fdiagnostics-format", ASSIGNED, "text|json", "how to print diagnostics"),
  COLOUR("-fcolor-diagnostics", "use colour even when not on a terminal"),
  NO_COLOUR("-fno-color-diagnostics", "use no colour"),

  COMPLETION("--completion", ASSIGNED, "bash|zsh", "print a shell completion script"),
  HELP("--help -h", "print this help"),
  VERSION("--version", "print the version");

  private final Syntax syntax;

  CommandFlag(String names, String help) {
    this(names, Form.SWITCH, "", help);
  }

  CommandFlag(String names, Form form, String value, String help) {
    this.syntax = new Syntax(names, form, value, help);
  }

  @Override
  public Syntax syntax() {
    return syntax;
  }
}
