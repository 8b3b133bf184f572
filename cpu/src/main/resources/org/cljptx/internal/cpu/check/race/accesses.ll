; The race check: what instrumented accesses call.
;
; A block's lock is held from the check until the access has been made, so that the shadow and the
; memory always tell the same story. It is 1 while it is held, and 2 from then on.

declare i32 @sched_yield()

; Null if the object is not watched.
define ptr @race.shadow(i64 %origin, ptr %item) alwaysinline {
  %id = call i64 @object_id(i64 %origin, ptr %item)
  %word = call i64 @object_field(i64 %id, i64 ${Entry.RACE_SHADOW}, ptr %item)
  %shadow = inttoptr i64 %word to ptr
  ret ptr %shadow
}

; The bounds are checked, so the offset is what lies below the object's id.
define i64 @race.offset(i64 %address) alwaysinline {
  %offset = and i64 %address, u0xffffffffff
  ret i64 %offset
}

define void @race.wait_for(ptr %lock, ptr %item) noinline cold {
entry:
  br label %try
try:
  %tries = phi i64 [ 0, %entry ], [ %more, %busy ], [ %more, %pause ], [ %more, %doubt ]
  %held = atomicrmw xchg ptr %lock, i64 1 acquire
  %free = icmp ne i64 %held, 1
  br i1 %free, label %return, label %busy
busy:
  %more = add i64 %tries, 1
  %patient = icmp ult i64 %more, 64
  br i1 %patient, label %try, label %pause
pause:
  call i32 @sched_yield()
  %hopeful = icmp ult i64 %more, 100000
  br i1 %hopeful, label %try, label %doubt
doubt:
  ; The holder may have been stopped.
  call void @__clj_poll(i64 0, ptr %item)
  br label %try
return:
  ret void
}

; Takes or frees the locks of a range, in ascending order.
define void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 %take, ptr %item) alwaysinline {
entry:
  %locks.field = getelementptr i8, ptr %shadow, i64 ${Shadow.LOCKS}
  %locks = load ptr, ptr %locks.field
  %offset = call i64 @race.offset(i64 %address)
  %end = add i64 %offset, %size
  %first = lshr i64 %offset, ${LOCK_BLOCK_SHIFT}
  %unshared = icmp eq ptr %locks, null
  br i1 %unshared, label %return, label %loop
loop:
  %block = phi i64 [ %first, %entry ], [ %following, %next ]
  %lock = getelementptr [${LOCK_BYTES} x i8], ptr %locks, i64 %block
  br i1 %take, label %try, label %free
try:
  %held = atomicrmw xchg ptr %lock, i64 1 acquire
  %busy = icmp eq i64 %held, 1
  br i1 %busy, label %wait, label %next
wait:
  call void @race.wait_for(ptr %lock, ptr %item)
  br label %next
free:
  store atomic i64 2, ptr %lock release, align 8
  br label %next
next:
  %following = add i64 %block, 1
  %reached = shl i64 %following, ${LOCK_BLOCK_SHIFT}
  %more = icmp ult i64 %reached, %end
  br i1 %more, label %loop, label %return
return:
  ret void
}

; The bytes that a write stores, and those that it replaces. A fill has one byte, and a step of 0.
%Change = type { ptr, i64, ptr }

define i1 @race.changes(%Change %change, i64 %from, i64 %to) alwaysinline {
entry:
  %value = extractvalue %Change %change, 0
  %step = extractvalue %Change %change, 1
  %memory = extractvalue %Change %change, 2
  br label %loop
loop:
  %index = phi i64 [ %from, %entry ], [ %following, %loop ]
  %distance = mul i64 %index, %step
  %new.address = getelementptr i8, ptr %value, i64 %distance
  %old.address = getelementptr i8, ptr %memory, i64 %index
  %new = load volatile i8, ptr %new.address
  %old = load i8, ptr %old.address
  %same = icmp eq i8 %new, %old
  %following = add i64 %index, 1
  %inside = icmp ult i64 %following, %to
  %more = and i1 %same, %inside
  br i1 %more, label %loop, label %return
return:
  %changes = xor i1 %same, true
  ret i1 %changes
}

; Checks a plain write against a granule's earlier ones, and remembers it. Writes of equal values do
; not conflict, unless the earlier hides one of another value.
define void @race.overwrite(ptr %shadow, i64 %granule, %Change %change, i64 %from, i64 %to, i64 %address, %Viewpoint %view, ptr %item) alwaysinline {
entry:
  %plane.field = getelementptr i8, ptr %shadow, i64 ${Shadow.WRITES}
  %plane = load ptr, ptr %plane.field
  %absent = icmp eq ptr %plane, null
  br i1 %absent, label %return, label %look
look:
  %cell = getelementptr i64, ptr %plane, i64 %granule
  %first = load i64, ptr %cell
  %past = extractvalue %Viewpoint %view, 3
  %fresh = icmp ule i64 %first, %past
  br i1 %fresh, label %replace, label %compare
compare:
  %changes = call i1 @race.changes(%Change %change, i64 %from, i64 %to)
  %agent = call ptr @race.agent(ptr %item)
  %knowledge = call i64 @race.get(ptr %agent, i64 ${Agent.KNOWS})
  %knows = icmp ne i64 %knowledge, 0
  ; A release may order the hidden write.
  %hidden = select i1 %knows, i64 0, i64 -1
  %hidden.near = and i64 %hidden, ${Mark.CHANGED_SINCE_BARRIER}
  %hidden.far = and i64 %hidden, ${Mark.CHANGED_IN_GROUP}
  %near = select i1 %changes, i64 -1, i64 %hidden.near
  %far = select i1 %changes, i64 -1, i64 %hidden.far
  call void @race.check(ptr %shadow, i64 ${Kind.WRITE}, i64 %granule, i64 %near, i64 %far, i64 %address, %Viewpoint %view, ptr %item)
  %in.group = call i1 @race.in_group(i64 %first, %Viewpoint %view)
  %floor = extractvalue %Viewpoint %view, 4
  %own.floor = extractvalue %Viewpoint %view, 5
  %barrier = call i64 @llvm.umax.i64(i64 %floor, i64 %own.floor)
  %recent = icmp uge i64 %first, %barrier
  %since = select i1 %recent, i64 ${Mark.CHANGED_SINCE_BARRIER}, i64 0
  %both = or i64 %since, ${Mark.CHANGED_IN_GROUP}
  %possible = select i1 %in.group, i64 %both, i64 0
  %inherited = select i1 %changes, i64 -1, i64 %first
  %history = and i64 %possible, %inherited
  br i1 %changes, label %replace, label %join
join:
  call void @race.remember(ptr %shadow, i64 ${Kind.WRITE}, i64 %granule, i64 %history, %Viewpoint %view)
  br label %return
replace:
  %marks = phi i64 [ 0, %look ], [ %history, %compare ]
  %stamp = extractvalue %Viewpoint %view, 0
  %marked = or i64 %stamp, %marks
  store i64 %marked, ptr %cell
  br label %return
return:
  ret void
}

; Checks and remembers an access, granule by granule.
define void @race.access(ptr %shadow, i64 %address, i64 %size, i1 %write, i1 %atomic, i64 %extra.marks, %Change %change, i64 %site, ptr %item) alwaysinline {
entry:
  %write.bit = select i1 %write, i64 ${Mark.WRITE}, i64 0
  %atomic.bit = select i1 %atomic, i64 ${Mark.ATOMIC}, i64 0
  %kind = or i64 %write.bit, %atomic.bit
  %marks = or i64 %kind, %extra.marks
  %locks = call i64 @race.get(ptr %shadow, i64 ${Shadow.LOCKS})
  %local = icmp eq i64 %locks, 0
  %view = call %Viewpoint @race.viewpoint(i1 %local, i64 %marks, i64 %site, ptr %item)
  %shift = call i64 @race.get(ptr %shadow, i64 ${Shadow.SHIFT})
  %offset = call i64 @race.offset(i64 %address)
  ; Two atomics conflict only if they are of different groups, and one's scope stops at its own.
  %narrow = call i1 @race.has(i64 %extra.marks, i64 ${Mark.NARROW})
  %out.of.scope = select i1 %narrow, i64 -1, i64 ${Mark.NARROW}
  %near = select i1 %atomic, i64 0, i64 -1
  %far = select i1 %atomic, i64 %out.of.scope, i64 -1
  br label %test
test:
  %from = phi i64 [ 0, %entry ], [ %to, %next ]
  %more = icmp ult i64 %from, %size
  br i1 %more, label %granule, label %return
granule:
  %position = add i64 %offset, %from
  %index = lshr i64 %position, %shift
  %following = add i64 %index, 1
  %boundary = shl i64 %following, %shift
  %reach = sub i64 %boundary, %offset
  %to = call i64 @llvm.umin.i64(i64 %reach, i64 %size)
  %here = add i64 %address, %from
  call void @race.check(ptr %shadow, i64 ${Kind.ATOMIC_WRITE}, i64 %index, i64 %near, i64 %far, i64 %here, %Viewpoint %view, ptr %item)
  br i1 %write, label %against.reads, label %against.writes
against.reads:
  call void @race.check(ptr %shadow, i64 ${Kind.READ}, i64 %index, i64 -1, i64 -1, i64 %here, %Viewpoint %view, ptr %item)
  call void @race.check(ptr %shadow, i64 ${Kind.ATOMIC_READ}, i64 %index, i64 %near, i64 %far, i64 %here, %Viewpoint %view, ptr %item)
  br i1 %atomic, label %against.writes, label %overwrite
overwrite:
  call void @race.overwrite(ptr %shadow, i64 %index, %Change %change, i64 %from, i64 %to, i64 %here, %Viewpoint %view, ptr %item)
  br label %next
against.writes:
  call void @race.check(ptr %shadow, i64 ${Kind.WRITE}, i64 %index, i64 -1, i64 -1, i64 %here, %Viewpoint %view, ptr %item)
  call void @race.remember(ptr %shadow, i64 %kind, i64 %index, i64 0, %Viewpoint %view)
  br label %next
next:
  br label %test
return:
  ret void
}

define void @race.read(ptr %shadow, i64 %address, i64 %size, i64 %marks, i64 %site, ptr %item) noinline {
  call void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 true, ptr %item)
  call void @race.access(ptr %shadow, i64 %address, i64 %size, i1 false, i1 false, i64 %marks, %Change zeroinitializer, i64 %site, ptr %item)
  call void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 false, ptr %item)
  ret void
}

define void @race.write(ptr %shadow, i64 %address, i64 %size, i64 %marks, ptr %value, i64 %step, ptr %memory, i64 %site, ptr %item) noinline {
  %c0 = insertvalue %Change poison, ptr %value, 0
  %c1 = insertvalue %Change %c0, i64 %step, 1
  %change = insertvalue %Change %c1, ptr %memory, 2
  call void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 true, ptr %item)
  call void @race.access(ptr %shadow, i64 %address, i64 %size, i1 true, i1 false, i64 %marks, %Change %change, i64 %site, ptr %item)
  ret void
}

; A work-item that spins reads the same again and again.
define i1 @race.has_heard(ptr %agent, i64 %address, i64 %order, i64 %releases) alwaysinline {
  %old.address = call i64 @race.get(ptr %agent, i64 ${Agent.HEARD_ADDRESS})
  %old.order = call i64 @race.get(ptr %agent, i64 ${Agent.HEARD_ORDER})
  %old.releases = call i64 @race.get(ptr %agent, i64 ${Agent.HEARD_RELEASES})
  %same.address = icmp eq i64 %old.address, %address
  %same.order = icmp eq i64 %old.order, %order
  %same.releases = icmp eq i64 %old.releases, %releases
  %same.read = and i1 %same.address, %same.order
  %heard = and i1 %same.read, %same.releases
  ret i1 %heard
}

; Tells Java of an atomic if it may release or acquire something.
define void @race.synchronize(ptr %shadow, i64 %address, i64 %stated, ptr %item) noinline {
entry:
  %roles = call i64 @race.get(ptr %shadow, i64 ${Shadow.ROLES})
  %observed = call i1 @race.has(i64 %roles, i64 ${Role.OBSERVED})
  br i1 %observed, label %decide, label %return
decide:
  %clock = call ptr @race.clock(ptr %item)
  %agent = call ptr @race.agent(ptr %item)
  %is.lock = call i1 @race.has(i64 %roles, i64 ${Role.LOCK})
  %legacy = call i1 @race.has(i64 %stated, i64 ${Order.LEGACY})
  %unlocks = and i1 %is.lock, %legacy
  %implied = select i1 %unlocks, i64 ${Order.RELEASES}, i64 0
  %locks = call i64 @race.get(ptr %shadow, i64 ${Shadow.LOCKS})
  %local = icmp eq i64 %locks, 0
  %scope = select i1 %local, i64 ${Order.NARROW}, i64 0
  %added = or i64 %implied, %scope
  %order = or i64 %stated, %added
  %fence = call i64 @race.get(ptr %agent, i64 ${Agent.FENCED})
  %fenced = icmp ne i64 %fence, 0
  %releases = call i1 @race.has(i64 %order, i64 ${Order.RELEASES})
  %writes = call i1 @race.has(i64 %order, i64 ${Order.WRITES})
  %has.news = or i1 %fenced, %releases
  %publishable = and i1 %writes, %has.news
  %released = call i64 @race.releases(ptr %clock)
  %logging = icmp ne i64 %released, ${TOO_MANY}
  %publishes = and i1 %publishable, %logging
  %knowledge = call i64 @race.get(ptr %agent, i64 ${Agent.KNOWS})
  %ignorant = icmp eq i64 %knowledge, 0
  %any.release = icmp ne i64 %released, 0
  %repeats = call i1 @race.has_heard(ptr %agent, i64 %address, i64 %order, i64 %released)
  %anything.new = select i1 %repeats, i1 false, i1 %any.release
  %can.learn = select i1 %logging, i1 %anything.new, i1 %ignorant
  %observes = call i1 @race.has(i64 %order, i64 ${Order.OBSERVES})
  %learns = and i1 %observes, %can.learn
  br i1 %learns, label %note, label %publish
publish:
  br i1 %publishes, label %tell, label %return
note:
  call void @race.set(ptr %item, i64 ${Agent.HEARD_ADDRESS}, i64 %address)
  call void @race.set(ptr %item, i64 ${Agent.HEARD_ORDER}, i64 %order)
  call void @race.set(ptr %item, i64 ${Agent.HEARD_RELEASES}, i64 %released)
  br label %tell
tell:
  %handler = call i64 @race.get(ptr %clock, i64 ${Clock.ON_ATOMIC})
  call void @request(i64 ${Service.HANDLE}, ptr %item, i64 0, i64 %handler, i64 %address, i64 %order, i64 0)
  br label %return
return:
  ret void
}

; Follows an atomic, and frees its lock. The atomic itself comes after what it acquires, and before
; what it releases.
define void @race.atomic(ptr %shadow, i64 %address, i64 %size, i64 %order, i1 %wrote, i64 %site, ptr %item) noinline {
  %narrow = call i1 @race.has(i64 %order, i64 ${Order.NARROW})
  %marks = select i1 %narrow, i64 ${Mark.NARROW}, i64 0
  call void @race.synchronize(ptr %shadow, i64 %address, i64 %order, ptr %item)
  call void @race.access(ptr %shadow, i64 %address, i64 %size, i1 %wrote, i1 true, i64 %marks, %Change zeroinitializer, i64 %site, ptr %item)
  br i1 %wrote, label %publish, label %return
publish:
  %unobserving = xor i64 ${Order.OBSERVES}, -1
  %rest = and i64 %order, %unobserving
  %writing = or i64 %rest, ${Order.WRITES}
  call void @race.synchronize(ptr %shadow, i64 %address, i64 %writing, ptr %item)
  br label %return
return:
  call void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 false, ptr %item)
  ret void
}

; ---- The entry points, which do nothing for a null shadow ----------------------------------------

; The shadow for accesses that count as plain, or else for those that count as atomic. A volatile
; access is instrumented as both, and its object decides.
define ptr @__clj_race_shadow(i64 %origin, i64 %real, i1 %volatile, i1 %atomic, ptr %item) inlinehint "at-every-access" {
entry:
  %own = call ptr @race.shadow(i64 %origin, ptr %item)
  %spillway = call ptr @spillway(ptr %item)
  %spillway.address = ptrtoint ptr %spillway to i64
  %diverted = icmp eq i64 %real, %spillway.address
  %shadow = select i1 %diverted, ptr null, ptr %own
  %watched = icmp ne ptr %shadow, null
  %either = and i1 %watched, %volatile
  br i1 %either, label %decide, label %return
decide:
  %roles = call i64 @race.get(ptr %shadow, i64 ${Shadow.ROLES})
  %signal = call i1 @race.has(i64 %roles, i64 ${Role.SIGNAL})
  %fits = icmp eq i1 %signal, %atomic
  %chosen = select i1 %fits, ptr %shadow, ptr null
  ret ptr %chosen
return:
  ret ptr %shadow
}

define void @__clj_race_read(ptr %shadow, i64 %address, i64 %size, i64 %marks, i64 %site, ptr %item) inlinehint "at-every-access" {
  %watched = icmp ne ptr %shadow, null
  br i1 %watched, label %check, label %return
check:
  call void @race.read(ptr %shadow, i64 %address, i64 %size, i64 %marks, i64 %site, ptr %item)
  br label %return
return:
  ret void
}

; Leaves the range locked.
define void @__clj_race_write(ptr %shadow, i64 %address, i64 %size, i64 %marks, ptr %value, i64 %step, ptr %memory, i64 %site, ptr %item) inlinehint "at-every-access" {
  %watched = icmp ne ptr %shadow, null
  br i1 %watched, label %check, label %return
check:
  call void @race.write(ptr %shadow, i64 %address, i64 %size, i64 %marks, ptr %value, i64 %step, ptr %memory, i64 %site, ptr %item)
  br label %return
return:
  ret void
}

define void @__clj_race_lock(ptr %shadow, i64 %address, i64 %size, i1 %take, ptr %item) noinline {
  %watched = icmp ne ptr %shadow, null
  br i1 %watched, label %set, label %return
set:
  call void @race.set_locks(ptr %shadow, i64 %address, i64 %size, i1 %take, ptr %item)
  br label %return
return:
  ret void
}

define void @__clj_race_atomic(ptr %shadow, i64 %address, i64 %size, i64 %order, i1 %wrote, i64 %site, ptr %item) inlinehint "at-every-access" {
  %watched = icmp ne ptr %shadow, null
  br i1 %watched, label %check, label %return
check:
  call void @race.atomic(ptr %shadow, i64 %address, i64 %size, i64 %order, i1 %wrote, i64 %site, ptr %item)
  br label %return
return:
  ret void
}
