// FOR-EACH: T in uchar ushort uint ulong
//
// Loads and stores of cooperative matrices. Once inlined, all loops unroll and shares are registers.
#define EACH _Pragma("unroll")
#include "matrix_redistribute.h"

// Moves a run with one access.
#define MOVE_RUN(TO, to, FROM, from, bytes)                                \
  switch (bytes) {                                                         \
    case 2: *(TO ushort *)(to) = *(const FROM ushort *)(from); break;      \
    case 4: *(TO uint *)(to) = *(const FROM uint *)(from); break;          \
    case 8: *(TO uint2 *)(to) = *(const FROM uint2 *)(from); break;        \
    default: *(TO ulong2 *)(to) = *(const FROM ulong2 *)(from);            \
  }

// A run, aligned for MOVE_RUN. Gathering elements here keeps all accesses to a share word-sized.
#define DECLARE_RUN(name) T name[4] __attribute__((aligned(16)))

#define DEFINE_TRANSFERS(SPACE)                                                              \
  static void load_##SPACE(const SPACE uchar *memory, private T *share, Tiling tiling,       \
                           size_t stride) {                                                  \
    EACH for (uint block = 0; block < tiling.bands * tiling.band_blocks; block++) {          \
      const SPACE uchar *start = memory + run_offset(tiling, block, sizeof(T), stride);      \
      private T *run = share + block * tiling.run;                                           \
      if (tiling.is_crosswise) {                                                             \
        DECLARE_RUN(gathered);                                                               \
        EACH for (uint i = 0; i < tiling.run; i++) {                                         \
          gathered[i] = *(const SPACE T *)(start + i * stride);                              \
        }                                                                                    \
        MOVE_RUN(private, run, private, gathered, tiling.run * sizeof(T))                    \
      } else {                                                                               \
        MOVE_RUN(private, run, SPACE, start, tiling.run * sizeof(T))                         \
      }                                                                                      \
    }                                                                                        \
  }                                                                                          \
  ALWAYS_INLINE TRANSFER(store, SPACE) {                                                     \
    Tiling tiling = tiling_of(rows, columns, use, sizeof(T), layout);                        \
    EACH for (uint block = 0; block < tiling.bands * tiling.band_blocks; block++) {          \
      SPACE uchar *start = memory + run_offset(tiling, block, sizeof(T), stride);            \
      const private T *run = share + block * tiling.run;                                     \
      if (tiling.is_crosswise) {                                                             \
        DECLARE_RUN(scattered);                                                              \
        MOVE_RUN(private, scattered, private, run, tiling.run * sizeof(T))                   \
        EACH for (uint i = 0; i < tiling.run; i++) {                                         \
          *(SPACE T *)(start + i * stride) = scattered[i];                                   \
        }                                                                                    \
      } else {                                                                               \
        MOVE_RUN(SPACE, start, private, run, tiling.run * sizeof(T))                         \
      }                                                                                      \
    }                                                                                        \
  }
DEFINE_TRANSFERS(global)
DEFINE_TRANSFERS(local)

ALWAYS_INLINE TRANSFER(load, global) {
  load_global(memory, share, tiling_of(rows, columns, use, sizeof(T), layout), stride);
}

// ldmatrix loads `count` blocks. Lane 8 * i + j gives the address of 16 bytes: row j of block i.
#define DEFINE_LDMATRIX(name, suffix)                                                        \
  static uint4 name(uint address, uint count) {                                              \
    uint x, y = 0, z = 0, w = 0;                                                             \
    if (count == 4) {                                                                        \
      __asm volatile("ldmatrix.sync.aligned.m8n8.x4" suffix " {%0, %1, %2, %3}, [%4];"       \
                     : "=r"(x), "=r"(y), "=r"(z), "=r"(w) : "r"(address) : "memory");        \
    } else if (count == 2) {                                                                 \
      __asm volatile("ldmatrix.sync.aligned.m8n8.x2" suffix " {%0, %1}, [%2];"               \
                     : "=r"(x), "=r"(y) : "r"(address) : "memory");                          \
    } else {                                                                                 \
      __asm volatile("ldmatrix.sync.aligned.m8n8.x1" suffix " {%0}, [%1];"                   \
                     : "=r"(x) : "r"(address) : "memory");                                   \
    }                                                                                        \
    return (uint4)(x, y, z, w);                                                              \
  }
DEFINE_LDMATRIX(load_blocks, ".shared.b16")
DEFINE_LDMATRIX(load_transposed_blocks, ".trans.shared.b16")

#define BLOCK_BYTES 16u

// The band and the place along it of the ith block in a patch of up to two by two. The order is
// that in which mma takes registers, so that none need be moved.
static uint2 block_in_patch(uint i, uint2 patch, bool is_b) {
  return is_b ? (uint2)(i / patch.y, i % patch.y) : (uint2)(i % patch.x, i / patch.x);
}

static void load_patches(uint base, private uint *share, Tiling tiling, uint stride, bool is_b) {
  uint2 patch = (uint2)(tiling.bands > 1 ? 2 : 1, tiling.band_blocks > 1 ? 2 : 1);
  uint count = patch.x * patch.y;
  // In memory, x counts rows of blocks and y the blocks in a row.
  uint2 own = block_in_patch(__clj_lane() / BLOCK_LINES % count, patch, is_b);
  own = tiling.is_crosswise ? own.yx : own;
  base += (own.x * BLOCK_LINES + __clj_lane() % BLOCK_LINES) * stride + own.y * BLOCK_BYTES;
  EACH for (uint band = 0; band < tiling.bands; band += 2) {
    EACH for (uint place = 0; place < tiling.band_blocks; place += 2) {
      uint2 first = tiling.is_crosswise ? (uint2)(place, band) : (uint2)(band, place);
      uint address = base + first.x * BLOCK_LINES * stride + first.y * BLOCK_BYTES;
      uint4 words = tiling.is_crosswise ? load_transposed_blocks(address, count)
                                        : load_blocks(address, count);
      EACH for (uint i = 0; i < count; i++) {
        uint2 block = (uint2)(band, place) + block_in_patch(i, patch, is_b);
        share[block.x * tiling.band_blocks + block.y] = words[i];
      }
    }
  }
}

ALWAYS_INLINE TRANSFER(load, local) {
  Tiling tiling = tiling_of(rows, columns, use, sizeof(T), layout);
  // ldmatrix gives each lane a word of a block, and can transpose only 16-bit elements.
  if (__clj_sm_version() >= 75 && tiling.run * sizeof(T) == sizeof(uint) &&
      (!tiling.is_crosswise || T_BITS == 16)) {
    load_patches((size_t)memory, (private uint *)share, tiling, stride,
                 use == CLK_COOPERATIVE_MATRIX_B);
  } else {
    load_local(memory, share, tiling, stride);
  }
}
