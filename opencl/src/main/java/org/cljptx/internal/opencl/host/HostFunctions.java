package org.cljptx.internal.opencl.host;

/** The addresses of the functions that the host lets us call; see {@code process.c}. */
record HostFunctions(
    long memcpy,
    long strlen,
    long alignedAlloc,
    long free,
    long share,
    long unshare,
    long print,
    long startHelper,
    long getcwd) {}
