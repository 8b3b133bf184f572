package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.program.CompiledProgram;

/**
 * A program that the device has loaded.
 *
 * @param answers to the queries about it and its kernels
 */
public record Executable(
    CompiledProgram program, Backend.Code code, Lifetime lifetime, Message answers) {}
