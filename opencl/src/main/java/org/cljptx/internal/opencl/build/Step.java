package org.cljptx.internal.opencl.build;

/** The calls of the API that need a compiler. */
public enum Step {
  BUILD(Cl.BUILD_PROGRAM_FAILURE, Cl.INVALID_BUILD_OPTIONS),
  COMPILE(Cl.COMPILE_PROGRAM_FAILURE, Cl.INVALID_COMPILER_OPTIONS),
  LINK(Cl.LINK_PROGRAM_FAILURE, Cl.INVALID_LINKER_OPTIONS);

  final int failure;
  final int invalidOptions;

  Step(int failure, int invalidOptions) {
    this.failure = failure;
    this.invalidOptions = invalidOptions;
  }
}
