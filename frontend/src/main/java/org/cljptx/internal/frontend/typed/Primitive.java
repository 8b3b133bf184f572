package org.cljptx.internal.frontend.typed;

/** The operations, mostly {@code __builtin_*} functions, that are emitted in place of a call. */
public enum Primitive {
  /** {@code (long value, long expected)}: gives {@code value}. */
  EXPECT,
  /** {@code (bool)}. */
  ASSUME,
  UNREACHABLE,
  TRAP,
  /** {@code (x)}, in the type of {@code x}, as are the following six. */
  BYTE_SWAP,
  BIT_REVERSE,
  ABSOLUTE,
  POPULATION_COUNT,
  /** Gives the width for zero. */
  LEADING_ZEROS,
  /** Gives the width for zero. */
  TRAILING_ZEROS,
  /** {@code (x, count)}, both of one type. */
  ROTATE_LEFT,
  ROTATE_RIGHT,
  /** {@code (a, b, result)}, of any integer types: stores, and tells whether that lost bits. */
  CHECKED_ADD,
  CHECKED_SUBTRACT,
  CHECKED_MULTIPLY,
  /** {@code (destination, source, ulong bytes)}, in any address spaces; gives nothing. */
  MEMORY_COPY,
  MEMORY_MOVE,
  /** {@code (destination, uchar value, ulong bytes)}; gives nothing. */
  MEMORY_SET
}
