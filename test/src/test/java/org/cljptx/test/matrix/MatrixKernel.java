package org.cljptx.test.matrix;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;

/**
 * A kernel of many cases, with what its one buffer holds before and after. The gaps between rows
 * are compared too.
 */
final class MatrixKernel {
  private static final int CAPACITY = 1 << 21;
  private static final int ALIGNMENT = 16;

  private static final String TEMPLATE =
      """
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      #define MATRIX(T, rows, columns, use) \\
        T __attribute__((coop_mat(memory_scope_sub_group, rows, columns, CLK_COOPERATIVE_MATRIX_##use)))
      #define COPY(to, from, bytes) \\
        barrier(CLK_LOCAL_MEM_FENCE); \\
        _Pragma("nounroll") for (uint i = get_local_id(0) * 16; i < bytes; i += 32 * 16) \\
          (to)[i / 16] = (from)[i / 16]; \\
        barrier(CLK_LOCAL_MEM_FENCE)
      kernel void cases(global uint4 *buffer) {
        local uint4 scratch[32 * 18];
      %s}
      """;

  /** Where a matrix is loaded from or stored to. */
  enum Storage {
    GLOBAL_ROWS,
    GLOBAL_COLUMNS,
    LOCAL_COLUMNS,
    LOCAL_ROWS;

    boolean isLocal() {
      return this == LOCAL_ROWS || this == LOCAL_COLUMNS;
    }

    boolean hasRows() {
      return this == GLOBAL_ROWS || this == LOCAL_ROWS;
    }
  }

  /** A matrix in the buffer; all in bytes. */
  private record Region(Matrix type, Storage storage, int start, int stride, int size) {
    void put(ByteBuffer memory, double[][] values) {
      int bytes = type.element().bytes;
      for (int row = 0; row < type.rows(); row++) {
        for (int column = 0; column < type.columns(); column++) {
          int offset =
              storage.hasRows() ? row * stride + column * bytes : column * stride + row * bytes;
          type.element().put(memory, start + offset, values[row][column]);
        }
      }
    }

    String inBuffer() {
      return "buffer + " + start / ALIGNMENT;
    }

    String pointer() {
      return storage.isLocal()
          ? "(local %s *)scratch".formatted(type.element())
          : "(global %s *)(%s)".formatted(type.element(), inBuffer());
    }

    String layoutAndStride() {
      return "CLK_COOPERATIVE_MATRIX_LAYOUT_%s_MAJOR, %d"
          .formatted(storage.hasRows() ? "ROW" : "COLUMN", stride / type.element().bytes);
    }
  }

  final Random random;
  private final ByteBuffer before = ByteBuffer.allocate(CAPACITY).order(ByteOrder.LITTLE_ENDIAN);
  private final ByteBuffer after = ByteBuffer.allocate(CAPACITY).order(ByteOrder.LITTLE_ENDIAN);
  private final StringBuilder body = new StringBuilder();
  private final TreeMap<Integer, String> casesByStart = new TreeMap<>();
  private int used;

  MatrixKernel(long seed) {
    random = new Random(seed);
  }

  void add(Case each) {
    int firstByte = used;
    int firstCharacter = body.length();
    statement("{");
    each.addTo(this);
    statement("}");
    casesByStart.put(firstByte, body.substring(firstCharacter));
  }

  void statement(String text) {
    body.append("  ").append(text).append('\n');
  }

  /** Declares a variable and loads it with {@code values}. */
  void load(String name, Matrix type, double[][] values, Storage storage) {
    Region region = allocate(type, storage);
    region.put(before, values);
    region.put(after, values);
    if (storage.isLocal()) {
      statement("COPY(scratch, %s, %d);".formatted(region.inBuffer(), region.size()));
    }
    statement(
        "%s %s = coop_mat_load(%s, %s);"
            .formatted(type, name, region.pointer(), region.layoutAndStride()));
  }

  /** Stores an expression, which must have {@code values}. */
  void expect(String expression, Matrix type, double[][] values, Storage storage) {
    Region region = allocate(type, storage);
    region.put(after, values);
    if (storage.isLocal()) {
      statement("COPY(scratch, %s, %d);".formatted(region.inBuffer(), region.size()));
    }
    statement(
        "coop_mat_store(%s, %s, %s);"
            .formatted(region.pointer(), expression, region.layoutAndStride()));
    if (storage.isLocal()) {
      statement("COPY(%s, scratch, %d);".formatted(region.inBuffer(), region.size()));
    }
  }

  /** The source of each case that goes wrong. */
  List<String> mistakesOn(Toolchain toolchain, List<String> options) {
    ByteBuffer actual = ByteBuffer.allocateDirect(used).put(before.slice(0, used)).flip();
    try (Executable program = toolchain.build(source(options)).orElseThrow();
        Memory memory = toolchain.host().allocate(used)) {
      memory.write(actual);
      program.launch("cases", NdRange.of(32).withLocal(32), List.of(memory));
      memory.readInto(actual);
    }
    return casesByStart.keySet().stream()
        .filter(start -> !bytesOfCase(actual, start).equals(bytesOfCase(after, start)))
        .map(casesByStart::get)
        .toList();
  }

  private Source source(List<String> options) {
    return new Source("cases", TEMPLATE.formatted(body), options);
  }

  private ByteBuffer bytesOfCase(ByteBuffer memory, int start) {
    Integer next = casesByStart.higherKey(start);
    return memory.slice(start, (next == null ? used : next) - start);
  }

  private Region allocate(Matrix type, Storage storage) {
    int length = (storage.hasRows() ? type.columns() : type.rows()) * type.element().bytes;
    int stride = length + random.nextInt(3) * ALIGNMENT;
    int size = stride * (storage.hasRows() ? type.rows() : type.columns());
    byte[] noise = new byte[size];
    random.nextBytes(noise);
    before.put(used, noise);
    after.put(used, noise);
    used += size;
    return new Region(type, storage, used - size, stride, size);
  }
}
