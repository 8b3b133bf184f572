// Copies between global and local memory, in units of 1 to 16 bytes.
#pragma once
#include "target.h"

// The event that a copy to that address space gives.
#define EVENT_OF_COPY(space, event) JOIN(EVENT_OF_COPY_, space)(event)
#define EVENT_OF_COPY_local(event) __clj_end_copy(event)
#define EVENT_OF_COPY_global(event) (event)

// Start moving one unit. A target may leave it in flight until __clj_finish_copies.
#define DECLARE_COPY_UNIT(unit) OVERLOADED void __clj_copy_in(local unit *, const global unit *)
DECLARE_COPY_UNIT(uchar);
DECLARE_COPY_UNIT(ushort);
DECLARE_COPY_UNIT(uint);
DECLARE_COPY_UNIT(uint2);
DECLARE_COPY_UNIT(uint4);

// The work-group copies `count` elements of `size` bytes, `stride` apart in global memory.
OVERLOADED void __clj_copy(local void *, const global void *, uint size, uint count, size_t stride);
OVERLOADED void __clj_copy(global void *, const local void *, uint size, uint count, size_t stride);
