package org.cljptx.internal.opencl.build;

/**
 * How the user wants programs built.
 *
 * @param compilerName tells this compiler, with its flags, from any other
 * @param strict whether to fail where NVIDIA's compiler could take over
 * @param addsFeatures whether devices report what our compiler adds to them
 */
public record Policy(String compilerName, boolean strict, boolean addsFeatures) {}
