// The processor's time-stamp counter, which its cores share.
#include "target.h"

ulong time_stamp(void) __asm("llvm.readcyclecounter");

ulong __clj_device_clock(void) { return time_stamp(); }

ulong __clj_group_clock(void) { return time_stamp(); }
