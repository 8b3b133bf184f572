package org.cljptx.internal.cpu.lower;

import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * What a pointer holds on the CPU device: an object's id above a 40-bit offset.
 *
 * <p>Each access looks the id up in a table of the thread that runs the work-group. So a pointer
 * keeps its bounds through generic pointers, structs and integers, and one {@code __local} address
 * means different storage in each running group.
 *
 * <p>Id 0 is the null pointer. A program's variables have the odd ids and the device's buffers the
 * even ones, so that a buffer's address is the same in every launch of every program.
 */
public final class VirtualAddress {
  private static final int OFFSET_BITS = 40;

  /** Half the distance between objects: a stray pointer belongs to the nearest one. */
  public static final long MAX_OBJECT_BYTES = 1L << (OFFSET_BITS - 1);

  private VirtualAddress() {}

  public static int variableId(int index) {
    return 2 * index + 1;
  }

  public static int bufferId(int slot) {
    return 2 * slot + 2;
  }

  public static long of(int id) {
    return (long) id << OFFSET_BITS;
  }

  public static int objectId(long address) {
    return (int) ((address + MAX_OBJECT_BYTES) >>> OFFSET_BITS);
  }

  /** The same in generated code, from one {@code i64} to another. */
  public static Value objectId(Value address, IrBuilder builder) {
    Constants constants = address.context().constants();
    Value rounded = builder.binary(Opcode.ADD, address, constants.i64(MAX_OBJECT_BYTES));
    return builder.binary(Opcode.LSHR, rounded, constants.i64(OFFSET_BITS));
  }
}
