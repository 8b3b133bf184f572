package org.cljptx.program;

/** The loader that PTX is made for. The two take kernel arguments and ranges differently. */
public enum Abi {
  /** NVIDIA's OpenCL, through {@code clCreateProgramWithBinary}. */
  OPENCL,
  /** The CUDA driver, through {@code cuModuleLoad}. */
  CUDA
}
