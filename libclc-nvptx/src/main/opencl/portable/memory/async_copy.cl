// FOR-EACH: T in arithmetic
// FOR-EACH: N in any
#include "copy.h"
#include "target.h"

#define DEFINE_COPIES(TO, FROM)                                                                   \
  event_t async_work_group_strided_copy(TO TN *to, const FROM TN *from, size_t count,             \
                                        size_t stride, event_t event) {                           \
    __clj_copy((TO void *)to, (const FROM void *)from, sizeof(TN), count, stride);                \
    return EVENT_OF_COPY(TO, event);                                                              \
  }                                                                                               \
  event_t async_work_group_copy(TO TN *to, const FROM TN *from, size_t count, event_t event) {    \
    return async_work_group_strided_copy(to, from, count, 1, event);                              \
  }
DEFINE_COPIES(local, global)
DEFINE_COPIES(global, local)

// Only the first line is fetched: often every work-item names the same long range.
void prefetch(const global TN *address, size_t count) { __clj_prefetch(address); }
