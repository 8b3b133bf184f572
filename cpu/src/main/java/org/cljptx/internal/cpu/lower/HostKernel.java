package org.cljptx.internal.cpu.lower;

import java.util.List;

/**
 * What a launch must know of a lowered kernel.
 *
 * @param symbol the entry that runs one work-item
 * @param waits whether work-items wait for each other, and so are alive at the same time
 * @param variables those that the kernel can reach
 * @param argumentsId the object id of the block of arguments; {@code __local} arguments take the
 *     variable ids after it
 * @param argumentOffsets each argument's place in that block, then the block's size
 */
public record HostKernel(
    String symbol,
    boolean waits,
    List<Variable> variables,
    int argumentsId,
    List<Integer> argumentOffsets) {}
