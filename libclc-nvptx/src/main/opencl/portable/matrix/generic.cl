// FOR-EACH: T in uchar ushort uint ulong
// FOR-EACH: VERB in load store
//
// Loads and stores through generic pointers. The test folds away where the address space is known.
#include "matrix.h"

// Expands VERB before TRANSFER pastes it.
#define DEFINE_GENERIC(verb)                                                                    \
  TRANSFER(verb, global);                                                                       \
  TRANSFER(verb, local);                                                                        \
  ALWAYS_INLINE TRANSFER(verb, generic) {                                                       \
    if (get_fence(memory) == CLK_LOCAL_MEM_FENCE) {                                             \
      TRANSFER_NAME(verb, local)((local uchar *)memory, share, layout, stride, rows, columns,   \
                                 use);                                                          \
    } else {                                                                                    \
      TRANSFER_NAME(verb, global)((global uchar *)memory, share, layout, stride, rows, columns, \
                                  use);                                                         \
    }                                                                                           \
  }
DEFINE_GENERIC(VERB)
