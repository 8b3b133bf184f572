package org.cljptx.internal.backend.pass;

/**
 * One step from the linked module to PTX. It knows nothing of its place: a {@link Row} gives it a
 * name, a level and its order. Each compilation makes its own instances.
 */
public sealed interface Pass permits ModulePass, FunctionPass, PtxPass {}
