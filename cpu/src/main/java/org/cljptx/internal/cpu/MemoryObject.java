package org.cljptx.internal.cpu;

import org.cljptx.internal.cpu.lower.Space;

/**
 * Something that a kernel may access during a launch.
 *
 * @param description how a fault names it
 * @param address its real address if all groups share it; else its offset in a worker's local
 *     memory or in a work-item's private memory
 */
public record MemoryObject(int id, String description, Space space, long size, long address) {}
