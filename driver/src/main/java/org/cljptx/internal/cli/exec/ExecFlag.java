package org.cljptx.internal.cli.exec;

import static org.cljptx.internal.driver.Flag.Form.ASSIGNED;

import org.cljptx.internal.driver.Flag;

/** The options of {@code clj-ptx exec}. picocli would add its start-up to every program's. */
public enum ExecFlag implements Flag {
  STRICT("--strict", "fail a build that clj-ptx cannot do; never use NVIDIA's compiler"),
  REPORT("--report", "print each program, each kernel's device time, and its variants"),
  EXPLAIN("--explain", "--report, with remarks on the kernels that took most time"),
  COMPARE("--compare", "run under both compilers, and compare times and results"),
  FLAGS("--flags", ASSIGNED, "FLAGS", "add compile flags to every build"),
  DUMP("--dump", ASSIGNED, "DIR", "keep sources, options, logs and PTX in DIR"),
  NO_VARIANTS("--no-variants", "do not specialise kernels for their launches"),
  OWN_DEVICE_INFO("--own-device-info", "let devices report only what NVIDIA's compiler supports"),
  DEVICE(
      "--device", ASSIGNED, "cpu|cuda", "give the program our own OpenCL platform, on this device"),
  CHECK("--check", ASSIGNED, "LIST", "what the CPU device checks, as for 'run' (default: all)"),
  MAX_FAULTS(
      "--max-faults", ASSIGNED, "N", "how many distinct faults a launch reports (default: 20)"),
  TIME_LIMIT(
      "--time-limit", ASSIGNED, "SECONDS", "stop a launch on the CPU device after this long"),
  HELP("--help -h", "print this help");

  private final Syntax syntax;

  ExecFlag(String names, String help) {
    this(names, Form.SWITCH, "", help);
  }

  ExecFlag(String names, Form form, String value, String help) {
    this.syntax = new Syntax(names, form, value, help);
  }

  @Override
  public Syntax syntax() {
    return syntax;
  }
}
