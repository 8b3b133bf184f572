; Shadow memory, for the check of uninitialised values. ShadowTable describes it.

; The shadow of a real address, in the object that the virtual address `object` names.
define ptr @__clj_shadow(i64 %object, ptr %real, ptr %item) inlinehint "at-every-access" {
  %id = call i64 @object_id(i64 %object, ptr %item)
  %mask = call i64 @object_field(i64 %id, i64 ${Entry.SHADOW_MASK}, ptr %item)
  %distance = call i64 @object_field(i64 %id, i64 ${Entry.SHADOW_DISTANCE}, ptr %item)
  %address = ptrtoint ptr %real to i64
  %masked = and i64 %address, %mask
  %sum = add i64 %masked, %distance
  %own = inttoptr i64 %sum to ptr
  %spillway = call ptr @spillway(ptr %item)
  %diverted = icmp eq ptr %real, %spillway
  %spare = getelementptr i8, ptr %spillway, i64 ${SPILLWAY_BYTES}
  %shadow = select i1 %diverted, ptr %spare, ptr %own
  ret ptr %shadow
}

; Where an object remembers the source of its unset bytes; 0 there means the object itself.
define ptr @shadow.source_field(i64 %id, ptr %item) {
  %worker = load ptr, ptr %item
  %table.field = getelementptr i8, ptr %worker, i64 ${Worker.OBJECTS}
  %table = load ptr, ptr %table.field
  %field = getelementptr [${Entry} x i8], ptr %table, i64 %id, i64 ${Entry.UNSET_SOURCE}
  ret ptr %field
}

; Follows a write of a shadow that may hold unset bits, which matter if `unset`. Global memory
; counts as set from here on; a variable remembers where the bits came from.
define void @shadow.settle(i1 %unset, i64 %object, ptr %shadow, i64 %size, i64 %source, i64 %site, i64 %handler, ptr %item) noinline {
entry:
  %id = call i64 @object_id(i64 %object, ptr %item)
  %space = call i64 @object_field(i64 %id, i64 ${Entry.SPACE}, ptr %item)
  %is.global = icmp eq i64 %space, 1
  %has.bytes = icmp ne i64 %size, 0
  %matters = and i1 %unset, %has.bytes
  br i1 %is.global, label %global, label %variable
global:
  call void @llvm.memset.p0.i64(ptr %shadow, i8 0, i64 %size, i1 false)
  br i1 %matters, label %tell, label %return
tell:
  call void @report(i64 %site, i64 %handler, i64 %source, i64 %id, i64 0, ptr %item)
  br label %return
variable:
  br i1 %matters, label %trace, label %return
trace:
  %root = and i64 %source, u0xffffffff
  %is.object = icmp ult i64 %root, ${FIRST_DECLARATION}
  %root.address = shl i64 %root, 40
  %named = select i1 %is.object, i64 %root.address, i64 0
  %root.id = call i64 @object_id(i64 %named, ptr %item)
  %root.field = call ptr @shadow.source_field(i64 %root.id, ptr %item)
  %earlier = load i64, ptr %root.field
  %is.first = icmp eq i64 %earlier, 0
  %first = select i1 %is.first, i64 %root, i64 %earlier
  %field = call ptr @shadow.source_field(i64 %id, ptr %item)
  store i64 %first, ptr %field
  br label %return
return:
  ret void
}

define void @__clj_shadow_stored(i1 %unfrozen, i64 %object, ptr %shadow, i64 %size, i64 %source, i64 %site, i64 %handler, ptr %item) inlinehint "at-every-access" {
  %unset = freeze i1 %unfrozen
  br i1 %unset, label %settle, label %return
settle:
  call void @shadow.settle(i1 true, i64 %object, ptr %shadow, i64 %size, i64 %source, i64 %site, i64 %handler, ptr %item) cold
  br label %return
return:
  ret void
}

; `members` has the start and the end of each run of bytes that are not padding, and then two zeros.
; If some of their bits are set and some are not, the handler is `partly`.
define void @__clj_shadow_copied(ptr %members, i64 %object, ptr %shadow, i64 %size, i64 %source, i64 %site, i64 %wholly, i64 %partly, ptr %item) noinline {
entry:
  br label %run
run:
  %bounds = phi ptr [ %members, %entry ], [ %next.bounds, %byte ]
  %in.any = phi i8 [ 0, %entry ], [ %any, %byte ]
  %in.all = phi i8 [ -1, %entry ], [ %all, %byte ]
  %end.field = getelementptr i64, ptr %bounds, i64 1
  %next.bounds = getelementptr i64, ptr %bounds, i64 2
  %start = load i64, ptr %bounds
  %run.end = load i64, ptr %end.field
  %end = call i64 @llvm.umin.i64(i64 %run.end, i64 %size)
  %over = icmp eq i64 %end, 0
  br i1 %over, label %return, label %byte
byte:
  %index = phi i64 [ %start, %run ], [ %next.index, %read ]
  %any = phi i8 [ %in.any, %run ], [ %next.any, %read ]
  %all = phi i8 [ %in.all, %run ], [ %next.all, %read ]
  %inside = icmp ult i64 %index, %end
  br i1 %inside, label %read, label %run
read:
  %cell = getelementptr i8, ptr %shadow, i64 %index
  %own = load i8, ptr %cell
  %next.any = or i8 %any, %own
  %next.all = and i8 %all, %own
  %next.index = add i64 %index, 1
  br label %byte
return:
  %unset = icmp ne i8 %in.any, 0
  %nothing.set = icmp eq i8 %in.all, -1
  %handler = select i1 %nothing.set, i64 %wholly, i64 %partly
  call void @shadow.settle(i1 %unset, i64 %object, ptr %shadow, i64 %size, i64 %source, i64 %site, i64 %handler, ptr %item)
  ret void
}

; Marks the padding of `count` vectors of three as set, as far as they lie in their object.
define void @__clj_shadow_set_fourth_lanes(ptr addrspace(3) %vectors, i64 %count, i64 %lane, ptr %item) noinline {
entry:
  %address = ptrtoint ptr addrspace(3) %vectors to i64
  %id = call i64 @object_id(i64 %address, ptr %item)
  %size = call i64 @object_field(i64 %id, i64 ${Entry.SIZE}, ptr %item)
  %base = call i64 @object_field(i64 %id, i64 ${Entry.BASE}, ptr %item)
  %id.address = shl i64 %id, 40
  %first = sub i64 %address, %id.address
  %step = mul i64 %lane, 4
  br label %loop
loop:
  %done = phi i64 [ 0, %entry ], [ %next.done, %set ]
  %start = phi i64 [ %first, %entry ], [ %end, %set ]
  %end = call i64 @llvm.uadd.sat.i64(i64 %start, i64 %step)
  %fits = icmp ule i64 %end, %size
  %wanted = icmp ult i64 %done, %count
  %go.on = and i1 %fits, %wanted
  br i1 %go.on, label %set, label %return
set:
  %offset = sub i64 %end, %lane
  %real.address = add i64 %base, %offset
  %real = inttoptr i64 %real.address to ptr
  %shadow = call ptr @__clj_shadow(i64 %address, ptr %real, ptr %item)
  call void @llvm.memset.p0.i64(ptr %shadow, i8 0, i64 %lane, i1 false)
  %next.done = add i64 %done, 1
  br label %loop
return:
  ret void
}

; ---- Shuffles and ballots: Exchanges turns the offers into answers -------------------------------

define void @__clj_shadow_offer(i64 %bits, i64 %source, ptr %item) {
  %bits.field = getelementptr i8, ptr %item, i64 ${Item.SHADOW}
  %source.field = getelementptr i8, ptr %item, i64 ${Item.SHADOW_SOURCE}
  store i64 %bits, ptr %bits.field
  store i64 %source, ptr %source.field
  ret void
}

define i32 @__clj_shadow_take_bits(ptr %item) {
  %field = getelementptr i8, ptr %item, i64 ${Item.SHADOW}
  %word = load i64, ptr %field
  %bits = trunc i64 %word to i32
  ret i32 %bits
}

define i64 @__clj_shadow_take_source(ptr %item) {
  %field = getelementptr i8, ptr %item, i64 ${Item.SHADOW_SOURCE}
  %source = load i64, ptr %field
  ret i64 %source
}
