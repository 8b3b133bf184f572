// A wait leaves in flight only those copies that certainly are later and have other events.
// RUN: %clj-ptx -arch=sm_80 %s -o - | FileCheck %s --implicit-check-not=cp.async.wait
// RUN: %clj-ptx -arch=sm_80 -O0 %s -o - | FileCheck %s --check-prefix=PLAIN
// RUN: %clj-ptx -arch=sm_75 %s -o - | FileCheck %s --check-prefix=PLAIN
// PLAIN-NOT: {{commit_group|wait_group }}

#define KERNEL(name) kernel void name(local int4 *to, global int4 *from, int n)
#define COPY(i, event) async_work_group_copy(to + 64 * (i), from + 64 * (i), 64, event)
#define WAIT(event) wait_group_events(1, &(event))

// CHECK-LABEL: .entry in_order
// CHECK-COUNT-3: cp.async.commit_group
// CHECK-NOT: cp.async.commit_group
// CHECK: cp.async.wait_group 2
// CHECK: cp.async.wait_group 1
// CHECK: cp.async.wait_all
KERNEL(in_order) {
  event_t a = COPY(0, 0), b = COPY(2, COPY(1, 0)), c = COPY(3, 0);
  WAIT(a);
  WAIT(b);
  WAIT(c);
}

// CHECK-LABEL: .entry pipelined
// CHECK: cp.async.wait_group 2
// CHECK: cp.async.wait_all
KERNEL(pipelined) {
  event_t events[3] = {COPY(0, 0), COPY(1, 0)};
#pragma nounroll
  for (int i = 2; i < n; i++) {
    events[2] = COPY(i, 0);
    WAIT(events[0]);
    events[0] = events[1];
    events[1] = events[2];
  }
  wait_group_events(2, events);
}

// CHECK-LABEL: .entry joined_later
// CHECK-COUNT-2: cp.async.wait_all
KERNEL(joined_later) {
  event_t a = COPY(0, 0), b = COPY(1, 0);
  COPY(2, a);
  WAIT(a);
  WAIT(b);
}

// CHECK-LABEL: .entry joined_in_loop
// CHECK: cp.async.wait_all
KERNEL(joined_in_loop) {
  event_t shared = COPY(0, 0), previous = COPY(1, 0);
#pragma nounroll
  for (int i = 2; i < n; i++) {
    event_t next = COPY(i, shared);
    WAIT(previous);
    previous = next;
  }
}

// CHECK-LABEL: .entry dropped_event
// CHECK: cp.async.wait_all
KERNEL(dropped_event) {
  event_t events[2] = {COPY(0, 0), COPY(1, 0)};
  WAIT(events[0]);
}

// CHECK-LABEL: .entry only_sometimes
// CHECK-COUNT-2: cp.async.wait_all
KERNEL(only_sometimes) {
  event_t a = COPY(0, 0), b = 0;
  if (n) b = COPY(1, 0);
  WAIT(a);
  WAIT(b);
}

__attribute__((noinline)) void join(local int4 *to, global int4 *from, event_t event) {
  COPY(2, event);
}

// CHECK-LABEL: .entry joined_in_call
// CHECK-COUNT-2: cp.async.wait_all
KERNEL(joined_in_call) {
  event_t a = COPY(0, 0), b = COPY(1, 0);
  join(to, from, a);
  WAIT(a);
  WAIT(b);
}
