// Each multiprocessor counts its own cycles; only the timer, in nanoseconds, is common to all.
#include "target.h"

ulong __clj_device_clock(void) { return __nvvm_read_ptx_sreg_globaltimer(); }

ulong __clj_group_clock(void) { return __nvvm_read_ptx_sreg_clock64(); }
