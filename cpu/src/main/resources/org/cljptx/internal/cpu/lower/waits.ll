; Waiting for other work-items.

declare i8 @llvm.coro.suspend(token, i1)

; A placeholder that the Java half replaces.
declare void @cpu.leave_coroutine() convergent

; Gives the field that points to the work-item's coroutine frame.
define ptr @cpu.frame(i64 %size, ptr %item) {
  %field = getelementptr i8, ptr %item, i64 ${Item.FRAME}
  %old = load ptr, ptr %field
  %missing = icmp eq ptr %old, null
  br i1 %missing, label %allocate, label %return
allocate:
  call void @request(i64 ${Service.ALLOCATE_FRAMES}, ptr %item, i64 0, i64 0, i64 %size, i64 0, i64 0)
  br label %return
return:
  ret ptr %field
}

define void @__clj_wait_at(i64 %site, ptr %item) {
  %field = getelementptr i8, ptr %item, i64 ${Item.SITE}
  store i64 %site, ptr %field
  ret void
}

; Suspends the work-item until the Scheduler has an answer for it. All callers end up inlined into
; the kernel's entry, which is the coroutine, and WaitPoints then fills in `point`.
define i32 @cpu.wait(i64 %point, i64 %state, i32 %lanes, i32 %value, i32 %source, ptr %item) convergent {
  %lanes.wide = zext i32 %lanes to i64
  %value.wide = zext i32 %value to i64
  %source.wide = zext i32 %source to i64
  %state.field = getelementptr i8, ptr %item, i64 ${Item.STATE}
  %point.field = getelementptr i8, ptr %item, i64 ${Item.POINT}
  %lanes.field = getelementptr i8, ptr %item, i64 ${Item.LANES}
  %value.field = getelementptr i8, ptr %item, i64 ${Item.VALUE}
  %source.field = getelementptr i8, ptr %item, i64 ${Item.SOURCE}
  store i64 %state, ptr %state.field
  store i64 %point, ptr %point.field
  store i64 %lanes.wide, ptr %lanes.field
  store i64 %value.wide, ptr %value.field
  store i64 %source.wide, ptr %source.field
  %why = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %why, label %suspended [ i8 0, label %resumed ]
suspended:
  call void @cpu.leave_coroutine()
  unreachable
resumed:
  %answer.field = getelementptr i8, ptr %item, i64 ${Item.ANSWER}
  %answer = load i64, ptr %answer.field
  %result = trunc i64 %answer to i32
  ret i32 %result
}

define void @__clj_barrier(ptr %item) {
  call i32 @cpu.wait(i64 0, i64 ${State.AT_BARRIER}, i32 0, i32 0, i32 0, ptr %item)
  ret void
}

define i32 @__clj_active_lanes(ptr %item) {
  %lanes = call i32 @cpu.wait(i64 0, i64 ${State.ASKS_ACTIVE_LANES}, i32 0, i32 1, i32 0, ptr %item)
  ret i32 %lanes
}

define i32 @__clj_lanes_ballot(i32 %lanes, i1 %predicate, ptr %item) {
  %vote = zext i1 %predicate to i32
  %ballot = call i32 @cpu.wait(i64 0, i64 ${State.AT_BALLOT}, i32 %lanes, i32 %vote, i32 0, ptr %item)
  ret i32 %ballot
}

define void @__clj_lanes_barrier(i32 %lanes, ptr %item) {
  call i32 @__clj_lanes_ballot(i32 %lanes, i1 true, ptr %item)
  ret void
}

define i32 @__clj_lanes_shuffle(i32 %lanes, i32 %value, i32 %source, ptr %item) {
  %result = call i32 @cpu.wait(i64 0, i64 ${State.AT_SHUFFLE}, i32 %lanes, i32 %value, i32 %source, ptr %item)
  ret i32 %result
}

; Ends the group if the launch is to stop.
define void @__clj_poll(i64 %site, ptr %item) alwaysinline {
  %worker = load ptr, ptr %item, !invariant.load !0
  %field = getelementptr i8, ptr %worker, i64 ${Worker.STOP}
  %word = load atomic i64, ptr %field monotonic, align 8
  %stop = icmp ne i64 %word, 0
  br i1 %stop, label %leave, label %return
leave:
  call void @fault(i64 ${Service.STOP}, ptr %item, i64 %site, i64 0, i64 0, i64 0)
  unreachable
return:
  ret void
}

; Ends a round of a loop that may be waiting for another work-item, and yields after every 32.
define void @__clj_spin(i64 %site, ptr %item) {
  call void @__clj_poll(i64 %site, ptr %item)
  %field = getelementptr i8, ptr %item, i64 ${Item.SPINS}
  %before = load i64, ptr %field
  %spins = add i64 %before, 1
  %due = icmp eq i64 %spins, 32
  %rest = select i1 %due, i64 0, i64 %spins
  store i64 %rest, ptr %field
  br i1 %due, label %yield, label %return
yield:
  call void @__clj_wait_at(i64 %site, ptr %item)
  call i32 @cpu.wait(i64 0, i64 ${State.YIELDED}, i32 0, i32 0, i32 0, ptr %item)
  br label %return
return:
  ret void
}
