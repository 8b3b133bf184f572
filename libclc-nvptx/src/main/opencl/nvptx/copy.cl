// From sm_80 on, cp.async copies to local memory without passing through registers.
#include "copy.h"
#include "target.h"

#define HAS_ASYNC_COPY (__clj_sm_version() >= 80)

#define DEFINE_COPY_IN(unit, cache, bytes)                                                        \
  void start_##unit(local void *, const global void *)                                            \
      __asm("llvm.nvvm.cp.async." cache ".shared.global." #bytes);                                \
  OVERLOADED void __clj_copy_in(local unit *to, const global unit *from) {                        \
    if (HAS_ASYNC_COPY) {                                                                         \
      start_##unit(to, from);                                                                     \
    } else {                                                                                      \
      *to = *from;                                                                                \
    }                                                                                             \
  }
DEFINE_COPY_IN(uint, "ca", 4)
DEFINE_COPY_IN(uint2, "ca", 8)
DEFINE_COPY_IN(uint4, "cg", 16)

// The pass `copy-events` replaces these. A wait for the null event is one for all copies.
event_t __clj_copy_event(event_t event);
void __clj_await_event(event_t event);

ALWAYS_INLINE event_t __clj_end_copy(event_t event) {
  return HAS_ASYNC_COPY ? __clj_copy_event(event) : event;
}

ALWAYS_INLINE void __clj_finish_copies(int count, event_t *events) {
  if (HAS_ASYNC_COPY) {
    __clj_await_event(count == 1 ? events[0] : (event_t)0);
  }
}

void __clj_prefetch(const global void *address) {
  __asm volatile("prefetch.global.L2 [%0];" : : "l"(address));
}
