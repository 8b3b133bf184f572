// Barriers and fences.
#include "atomic.h"

// Local memory is seen by one work-group only.
static memory_scope scope_for(cl_mem_fence_flags flags, memory_scope scope) {
  return flags & (CLK_GLOBAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE) ? scope : memory_scope_work_group;
}

// A barrier orders memory among those who wait at it; a wider scope takes a fence on each side.
static void fence_beyond_work_group(cl_mem_fence_flags flags, memory_scope scope) {
  memory_scope reach = scope_for(flags, scope);
  if (reach == memory_scope_device || reach == memory_scope_all_devices) {
    __clj_fence(reach, false);
  }
}

void barrier(cl_mem_fence_flags flags) { __clj_barrier(); }

void work_group_barrier(cl_mem_fence_flags flags) { __clj_barrier(); }

void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  fence_beyond_work_group(flags, scope);
  __clj_barrier();
  fence_beyond_work_group(flags, scope);
}

void sub_group_barrier(cl_mem_fence_flags flags) { __clj_lanes_barrier(ALL_LANES); }

void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  bool beyond_sub_group = scope != memory_scope_sub_group && scope != memory_scope_work_item;
  if (beyond_sub_group) {
    __clj_fence(scope_for(flags, scope), false);
  }
  __clj_lanes_barrier(ALL_LANES);
  if (beyond_sub_group) {
    __clj_fence(scope_for(flags, scope), false);
  }
}

// The specification asks only for the work-group's scope, but OpenCL C 1.x has no other fence,
// and its programs hand data from one work-group to another with this one. It must keep a load
// behind an earlier store, which only a sequentially consistent fence does.
void mem_fence(cl_mem_fence_flags flags) {
  __clj_fence(scope_for(flags, memory_scope_device), true);
}

// As strong as mem_fence, since they are so with NVIDIA's compiler.
void read_mem_fence(cl_mem_fence_flags flags) { mem_fence(flags); }

void write_mem_fence(cl_mem_fence_flags flags) { mem_fence(flags); }

void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope) {
  if (order != memory_order_relaxed) {
    __clj_fence(scope_for(flags, scope), order == memory_order_seq_cst);
  }
}

void __clj_fence_before(memory_order order, memory_scope scope) {
  if (order != memory_order_relaxed && order != memory_order_acquire) {
    __clj_fence(scope, order == memory_order_seq_cst);
  }
}

void __clj_fence_after(memory_order order, memory_scope scope) {
  if (order != memory_order_relaxed && order != memory_order_release) {
    __clj_fence(scope, false);
  }
}
