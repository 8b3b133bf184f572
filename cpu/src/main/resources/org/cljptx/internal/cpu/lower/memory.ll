; Turns virtual addresses into real ones, and checks their bounds.

; The object nearest to a virtual address (see VirtualAddress); 0, the empty one, if there is none.
define i64 @object_id(i64 %address, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %count.field = getelementptr i8, ptr %worker, i64 ${Worker.OBJECT_COUNT}
  %count = load i64, ptr %count.field, !invariant.load !0
  %frozen = freeze i64 %address
  %rounded = add i64 %frozen, 549755813888
  %id = lshr i64 %rounded, 40
  %known = icmp ult i64 %id, %count
  %result = select i1 %known, i64 %id, i64 0
  ret i64 %result
}

; The word at offset `field` of an object's entry, which does not change while a group runs.
define i64 @object_field(i64 %id, i64 %field, ptr %item) alwaysinline {
  %worker = load ptr, ptr %item, !invariant.load !0
  %table.field = getelementptr i8, ptr %worker, i64 ${Worker.OBJECTS}
  %table = load ptr, ptr %table.field, !invariant.load !0
  %address = getelementptr [${Entry} x i8], ptr %table, i64 %id, i64 %field
  %value = load i64, ptr %address, !invariant.load !0
  ret i64 %value
}

; Whether an access leaves an object of `limit` bytes, or is misaligned.
define i1 @is_invalid(i64 %limit, i64 %offset, i64 %size, i64 %alignment) alwaysinline {
  %room = sub i64 %limit, %size
  %too.large = icmp ugt i64 %size, %limit
  %too.far = icmp ugt i64 %offset, %room
  %outside = or i1 %too.large, %too.far
  %low.bits = sub i64 %alignment, 1
  %excess = and i64 %offset, %low.bits
  %misaligned = icmp ne i64 %excess, 0
  %bad = or i1 %outside, %misaligned
  ret i1 %bad
}

; Gives back an offset that suits an object of `limit` bytes. Freezing keeps the optimiser from
; checking one value of a poison and using another.
define i64 @__clj_check(i64 %id, i64 %limit, i64 %unfrozen, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) inlinehint {
  %offset = freeze i64 %unfrozen
  %bad = call i1 @is_invalid(i64 %limit, i64 %offset, i64 %size, i64 %alignment)
  br i1 %bad, label %fault, label %return
fault:
  %kind = select i1 %write, i64 ${Service.BAD_WRITE}, i64 ${Service.BAD_READ}
  call void @fault(i64 %kind, ptr %item, i64 %site, i64 %id, i64 %offset, i64 %size)
  unreachable
return:
  ret i64 %offset
}

; To a write, a constant object has no bytes.
define i64 @object_limit(i64 %id, i1 %write, ptr %item) alwaysinline {
  %object.size = call i64 @object_field(i64 %id, i64 ${Entry.SIZE}, ptr %item)
  %space = call i64 @object_field(i64 %id, i64 ${Entry.SPACE}, ptr %item)
  %constant = icmp eq i64 %space, 4
  %forbidden = and i1 %write, %constant
  %limit = select i1 %forbidden, i64 0, i64 %object.size
  ret i64 %limit
}

define ptr @real_address(i64 %id, i64 %offset, ptr %item) alwaysinline {
  %base.word = call i64 @object_field(i64 %id, i64 ${Entry.BASE}, ptr %item)
  %base = inttoptr i64 %base.word to ptr
  %stride = call i64 @object_field(i64 %id, i64 ${Entry.STRIDE}, ptr %item)
  %index.field = getelementptr i8, ptr %item, i64 ${Item.INDEX}
  %index = load i64, ptr %index.field, !invariant.load !0
  %distance = mul i64 %stride, %index
  %copy = getelementptr i8, ptr %base, i64 %distance
  %real = getelementptr i8, ptr %copy, i64 %offset
  ret ptr %real
}

; Checks an access to a virtual address, and gives the real one. `origin` is the pointer that
; `address` was derived from.
define ptr @__clj_access(i64 %origin, i64 %address, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) inlinehint "at-every-access" {
  %id = call i64 @object_id(i64 %origin, ptr %item)
  %start = shl i64 %id, 40
  %unchecked = sub i64 %address, %start
  %limit = call i64 @object_limit(i64 %id, i1 %write, ptr %item)
  %offset = call i64 @__clj_check(i64 %id, i64 %limit, i64 %unchecked, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item)
  %real = call ptr @real_address(i64 %id, i64 %offset, ptr %item)
  ret ptr %real
}

; Where overruns go instead, if the launch is to survive them (see Overruns); else null.
define ptr @spillway(ptr %item) alwaysinline {
  %worker = load ptr, ptr %item, !invariant.load !0
  %field = getelementptr i8, ptr %worker, i64 ${Worker.SPILLWAY}
  %spillway = load ptr, ptr %field, !invariant.load !0
  ret ptr %spillway
}

define i32 @__clj_address_space(ptr %pointer, ptr %item) {
  %address = ptrtoint ptr %pointer to i64
  %id = call i64 @object_id(i64 %address, ptr %item)
  %space = call i64 @object_field(i64 %id, i64 ${Entry.SPACE}, ptr %item)
  %result = trunc i64 %space to i32
  ret i32 %result
}
