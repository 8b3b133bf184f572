; The native half of the CPU device, linked into every program before it is optimised.
;
; It defines the device library's target layer (target.h) and the functions that instrumented code
; calls. Each takes the running work-item as an added last parameter. Whatever is rare or needs
; judgement (faults, printf, who may pass a barrier) is left to the Java half.
;
; The records mirror the Java classes of the same names, and every field is one 64-bit word.

%Worker = type {
  i64,        ; 0 work dimensions
  [3 x i64],  ; 1 local size
  [3 x i64],  ; 2 number of groups
  [3 x i64],  ; 3 global offset
  [3 x i64],  ; 4 group id
  ptr,        ; 5 object table
  i64,        ; 6 number of objects
  ptr,        ; 7 work-items
  i64,        ; 8 number of work-items
  ptr,        ; 9 the kernel's entry
  ptr         ; 10 jump buffer
}

%WorkItem = type {
  ptr,        ; 0 worker
  [3 x i64],  ; 1 local id
  i64,        ; 2 linear local id
  i64,        ; 3 site of the latest call into the library
  ptr,        ; 4 coroutine frame
  i64,        ; 5 state: 0 returned, 1 ready, else what it waits for
  i64,        ; 6 the suspension point at which it waits
  i64,        ; 7 the lanes that it waits for
  i64,        ; 8 the value that it offers
  i64,        ; 9 the lane whose value it wants
  i64         ; 10 the answer
}

; An entry of the ObjectTable: base, size, distance between work-items' copies, address space.
%Object = type { ptr, i64, i64, i64 }

; Kind, work-item, site, object id, offset, size, and the host's reply.
%Request = type { i64, ptr, i64, i64, i64, i64, ptr }

declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn
declare i8 @llvm.coro.suspend(token, i1)
declare void @llvm.coro.resume(ptr)

; Placeholders that the Java half replaces.
declare void @cpu.host(ptr)
declare void @cpu.leave_coroutine() convergent

!0 = !{}

; ---- Requests to the Java half -------------------------------------------------------------------

; A jump buffer as the reply ends the work-group.
define void @request(i64 %kind, ptr %item, i64 %site, i64 %object, i64 %offset, i64 %size) noinline cold {
  %request = alloca %Request
  %r0 = insertvalue %Request zeroinitializer, i64 %kind, 0
  %r1 = insertvalue %Request %r0, ptr %item, 1
  %r2 = insertvalue %Request %r1, i64 %site, 2
  %r3 = insertvalue %Request %r2, i64 %object, 3
  %r4 = insertvalue %Request %r3, i64 %offset, 4
  %r5 = insertvalue %Request %r4, i64 %size, 5
  store %Request %r5, ptr %request
  call void @cpu.host(ptr %request)
  %reply.field = getelementptr %Request, ptr %request, i64 0, i32 6
  %reply = load ptr, ptr %reply.field
  %go.on = icmp eq ptr %reply, null
  br i1 %go.on, label %return, label %stop
stop:
  call void @_longjmp(ptr %reply, i32 1)
  unreachable
return:
  ret void
}

define void @fault(i64 %kind, ptr %item, i64 %site, i64 %object, i64 %offset, i64 %size) noinline noreturn cold {
  call void @request(i64 %kind, ptr %item, i64 %site, i64 %object, i64 %offset, i64 %size)
  br label %never
never:
  br label %never
}

define void @__clj_stop(i64 %site, i64 %reason, ptr %item) {
  call void @fault(i64 2, ptr %item, i64 %site, i64 %reason, i64 0, i64 0)
  unreachable
}

; Stands wherever the optimiser has concluded that execution cannot arrive.
define void @cpu.undefined_behaviour() noinline noreturn cold {
  call void @fault(i64 3, ptr null, i64 0, i64 0, i64 0, i64 0)
  unreachable
}

define void @__clj_print(i64 %site, i64 %call, ptr %arguments, ptr %item) {
  %address = ptrtoint ptr %arguments to i64
  call void @request(i64 4, ptr %item, i64 %site, i64 %call, i64 %address, i64 0)
  ret void
}

; Gives the field that points to the work-item's coroutine frame.
define ptr @cpu.frame(i64 %size, ptr %item) {
  %field = getelementptr %WorkItem, ptr %item, i64 0, i32 4
  %old = load ptr, ptr %field
  %missing = icmp eq ptr %old, null
  br i1 %missing, label %allocate, label %return
allocate:
  call void @request(i64 5, ptr %item, i64 0, i64 0, i64 0, i64 %size)
  br label %return
return:
  ret ptr %field
}

define void @__clj_enter_library(i64 %site, ptr %item) {
  %field = getelementptr %WorkItem, ptr %item, i64 0, i32 3
  store i64 %site, ptr %field
  ret void
}

; ---- Memory --------------------------------------------------------------------------------------

; The object nearest to a virtual address (see VirtualAddress); 0, the empty one, if there is none.
define i64 @object_id(i64 %address, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %count.field = getelementptr %Worker, ptr %worker, i64 0, i32 6
  %count = load i64, ptr %count.field, !invariant.load !0
  %frozen = freeze i64 %address
  %rounded = add i64 %frozen, 549755813888
  %id = lshr i64 %rounded, 40
  %known = icmp ult i64 %id, %count
  %result = select i1 %known, i64 %id, i64 0
  ret i64 %result
}

define %Object @object(i64 %id, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %table.field = getelementptr %Worker, ptr %worker, i64 0, i32 5
  %table = load ptr, ptr %table.field, !invariant.load !0
  %entry = getelementptr %Object, ptr %table, i64 %id
  %object = load %Object, ptr %entry, !invariant.load !0
  ret %Object %object
}

; Gives back an offset that suits an object of `limit` bytes. Freezing keeps the optimiser from
; checking one value of a poison and using another.
define i64 @__clj_check(i64 %id, i64 %limit, i64 %unfrozen, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) inlinehint {
  %offset = freeze i64 %unfrozen
  %room = sub i64 %limit, %size
  %too.large = icmp ugt i64 %size, %limit
  %too.far = icmp ugt i64 %offset, %room
  %outside = or i1 %too.large, %too.far
  %low.bits = sub i64 %alignment, 1
  %excess = and i64 %offset, %low.bits
  %misaligned = icmp ne i64 %excess, 0
  %bad = or i1 %outside, %misaligned
  br i1 %bad, label %fault, label %return
fault:
  %kind = zext i1 %write to i64
  call void @fault(i64 %kind, ptr %item, i64 %site, i64 %id, i64 %offset, i64 %size)
  unreachable
return:
  ret i64 %offset
}

; Checks an access to a virtual address, and gives the real one. `origin` is the pointer that
; `address` was derived from. To a write, a constant object has no bytes.
define ptr @__clj_access(i64 %origin, i64 %address, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) inlinehint {
  %id = call i64 @object_id(i64 %origin, ptr %item)
  %object = call %Object @object(i64 %id, ptr %item)
  %start = shl i64 %id, 40
  %unchecked = sub i64 %address, %start
  %object.size = extractvalue %Object %object, 1
  %space = extractvalue %Object %object, 3
  %constant = icmp eq i64 %space, 4
  %forbidden = and i1 %write, %constant
  %limit = select i1 %forbidden, i64 0, i64 %object.size
  %offset = call i64 @__clj_check(i64 %id, i64 %limit, i64 %unchecked, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item)
  %base = extractvalue %Object %object, 0
  %stride = extractvalue %Object %object, 2
  %index.field = getelementptr %WorkItem, ptr %item, i64 0, i32 2
  %index = load i64, ptr %index.field, !invariant.load !0
  %distance = mul i64 %stride, %index
  %copy = getelementptr i8, ptr %base, i64 %distance
  %real = getelementptr i8, ptr %copy, i64 %offset
  ret ptr %real
}

define i32 @__clj_address_space(ptr %pointer, ptr %item) {
  %address = ptrtoint ptr %pointer to i64
  %id = call i64 @object_id(i64 %address, ptr %item)
  %object = call %Object @object(i64 %id, ptr %item)
  %space = extractvalue %Object %object, 3
  %result = trunc i64 %space to i32
  ret i32 %result
}

; ---- The work-item's place in the launch ---------------------------------------------------------

define i64 @component(ptr %triple, i32 %dimension) {
  %fixed = freeze i32 %dimension
  %index = call i32 @llvm.umin.i32(i32 %fixed, i32 2)
  %field = getelementptr i64, ptr %triple, i32 %index
  %value = load i64, ptr %field, !invariant.load !0
  ret i64 %value
}

define i32 @__clj_work_dim(ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %value = load i64, ptr %worker, !invariant.load !0
  %result = trunc i64 %value to i32
  ret i32 %result
}

define i32 @__clj_local_id(i32 %dimension, ptr %item) {
  %triple = getelementptr %WorkItem, ptr %item, i64 0, i32 1
  %value = call i64 @component(ptr %triple, i32 %dimension)
  %result = trunc i64 %value to i32
  ret i32 %result
}

define i32 @__clj_local_size(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr %Worker, ptr %worker, i64 0, i32 1
  %value = call i64 @component(ptr %triple, i32 %dimension)
  %result = trunc i64 %value to i32
  ret i32 %result
}

define i64 @__clj_num_groups(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr %Worker, ptr %worker, i64 0, i32 2
  %value = call i64 @component(ptr %triple, i32 %dimension)
  ret i64 %value
}

define i64 @__clj_global_offset(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr %Worker, ptr %worker, i64 0, i32 3
  %value = call i64 @component(ptr %triple, i32 %dimension)
  ret i64 %value
}

define i64 @__clj_group_id(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr %Worker, ptr %worker, i64 0, i32 4
  %value = call i64 @component(ptr %triple, i32 %dimension)
  ret i64 %value
}

define i64 @__clj_global_id(i32 %dimension, ptr %item) {
  %group = call i64 @__clj_group_id(i32 %dimension, ptr %item)
  %size = call i32 @__clj_local_size(i32 %dimension, ptr %item)
  %local = call i32 @__clj_local_id(i32 %dimension, ptr %item)
  %offset = call i64 @__clj_global_offset(i32 %dimension, ptr %item)
  %size.wide = zext i32 %size to i64
  %local.wide = zext i32 %local to i64
  %first = mul i64 %group, %size.wide
  %index = add i64 %first, %local.wide
  %result = add i64 %index, %offset
  ret i64 %result
}

define i32 @__clj_lane(ptr %item) {
  %field = getelementptr %WorkItem, ptr %item, i64 0, i32 2
  %index = load i64, ptr %field, !invariant.load !0
  %narrow = trunc i64 %index to i32
  %lane = and i32 %narrow, 31
  ret i32 %lane
}

; ---- Waiting for other work-items ----------------------------------------------------------------

; Suspends the work-item until the Scheduler has an answer for it. All callers end up inlined into
; the kernel's entry, which is the coroutine, and WaitPoints then fills in `point`.
define i32 @cpu.wait(i64 %point, i64 %state, i32 %lanes, i32 %value, i32 %source, ptr %item) convergent {
  %lanes.wide = zext i32 %lanes to i64
  %value.wide = zext i32 %value to i64
  %source.wide = zext i32 %source to i64
  %state.field = getelementptr %WorkItem, ptr %item, i64 0, i32 5
  %point.field = getelementptr %WorkItem, ptr %item, i64 0, i32 6
  %lanes.field = getelementptr %WorkItem, ptr %item, i64 0, i32 7
  %value.field = getelementptr %WorkItem, ptr %item, i64 0, i32 8
  %source.field = getelementptr %WorkItem, ptr %item, i64 0, i32 9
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
  %answer.field = getelementptr %WorkItem, ptr %item, i64 0, i32 10
  %answer = load i64, ptr %answer.field
  %result = trunc i64 %answer to i32
  ret i32 %result
}

define void @__clj_barrier(ptr %item) {
  call i32 @cpu.wait(i64 0, i64 2, i32 0, i32 0, i32 0, ptr %item)
  ret void
}

define i32 @__clj_active_lanes(ptr %item) {
  %lanes = call i32 @cpu.wait(i64 0, i64 3, i32 0, i32 1, i32 0, ptr %item)
  ret i32 %lanes
}

define i32 @__clj_lanes_ballot(i32 %lanes, i1 %predicate, ptr %item) {
  %vote = zext i1 %predicate to i32
  %ballot = call i32 @cpu.wait(i64 0, i64 4, i32 %lanes, i32 %vote, i32 0, ptr %item)
  ret i32 %ballot
}

define void @__clj_lanes_barrier(i32 %lanes, ptr %item) {
  call i32 @__clj_lanes_ballot(i32 %lanes, i1 true, ptr %item)
  ret void
}

define i32 @__clj_lanes_shuffle(i32 %lanes, i32 %value, i32 %source, ptr %item) {
  %result = call i32 @cpu.wait(i64 0, i64 5, i32 %lanes, i32 %value, i32 %source, ptr %item)
  ret i32 %result
}

; ---- What Java calls -----------------------------------------------------------------------------

; Runs each ready work-item until it waits or returns: from the kernel's start, or from where it
; waited. Not inlined, as its variables must not live beside a setjmp.
define void @sweep(ptr %worker, i1 %start) noinline {
entry:
  %items.field = getelementptr %Worker, ptr %worker, i64 0, i32 7
  %count.field = getelementptr %Worker, ptr %worker, i64 0, i32 8
  %kernel.field = getelementptr %Worker, ptr %worker, i64 0, i32 9
  %items = load ptr, ptr %items.field
  %count = load i64, ptr %count.field
  %kernel = load ptr, ptr %kernel.field
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next.index, %next ]
  %item = getelementptr %WorkItem, ptr %items, i64 %index
  %state.field = getelementptr %WorkItem, ptr %item, i64 0, i32 5
  br i1 %start, label %begin, label %test
begin:
  store i64 0, ptr %state.field
  call void %kernel(ptr %item)
  br label %next
test:
  %state = load i64, ptr %state.field
  %ready = icmp eq i64 %state, 1
  br i1 %ready, label %resume, label %next
resume:
  store i64 0, ptr %state.field
  %frame.field = getelementptr %WorkItem, ptr %item, i64 0, i32 4
  %frame = load ptr, ptr %frame.field
  call void @llvm.coro.resume(ptr %frame)
  br label %next
next:
  %next.index = add i64 %index, 1
  %more = icmp ult i64 %next.index, %count
  br i1 %more, label %loop, label %return
return:
  ret void
}

define void @guarded_sweep(ptr %worker, i1 %start) noinline {
  %buffer.field = getelementptr %Worker, ptr %worker, i64 0, i32 10
  %buffer = load ptr, ptr %buffer.field
  %jumped = call i32 @_setjmp(ptr %buffer)
  %first = icmp eq i32 %jumped, 0
  br i1 %first, label %run, label %return
run:
  call void @sweep(ptr %worker, i1 %start)
  br label %return
return:
  ret void
}

define void @cpu.start_group(ptr %worker) {
  call void @guarded_sweep(ptr %worker, i1 true)
  ret void
}

define void @cpu.resume_group(ptr %worker) {
  call void @guarded_sweep(ptr %worker, i1 false)
  ret void
}

; ---- What the back end calls ---------------------------------------------------------------------

; Few processors convert a double to a half, and a JVM need not hold the C compiler's routine. Going
; through a float that is rounded to odd avoids rounding twice.
define half @__truncdfhf2(double %value) noinline {
  %nearest = fptrunc double %value to float
  %back = fpext float %nearest to double
  %inexact = fcmp one double %back, %value
  %back.magnitude = call double @llvm.fabs.f64(double %back)
  %magnitude = call double @llvm.fabs.f64(double %value)
  %rounded.up = fcmp ogt double %back.magnitude, %magnitude
  %bits = bitcast float %nearest to i32
  %step = zext i1 %rounded.up to i32
  %truncated = sub i32 %bits, %step
  %sticky = zext i1 %inexact to i32
  %odd.bits = or i32 %truncated, %sticky
  %odd = bitcast i32 %odd.bits to float
  %result = fptrunc float %odd to half
  ret half %result
}
