; Lets a launch survive an access beyond its object. Overruns describes it.

; Takes the place of @__clj_access, and gives the spillway for an overrun.
define ptr @__clj_access_or_divert(i64 %origin, i64 %address, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) inlinehint "at-every-access" {
  %id = call i64 @object_id(i64 %origin, ptr %item)
  %start = shl i64 %id, 40
  %unfrozen = sub i64 %address, %start
  %offset = freeze i64 %unfrozen
  %limit = call i64 @object_limit(i64 %id, i1 %write, ptr %item)
  %bad = call i1 @is_invalid(i64 %limit, i64 %offset, i64 %size, i64 %alignment)
  br i1 %bad, label %divert, label %return
divert:
  %spillway = call ptr @overrun(i64 %id, i64 %offset, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item)
  ret ptr %spillway
return:
  %real = call ptr @real_address(i64 %id, i64 %offset, ptr %item)
  ret ptr %real
}

; Reports an invalid access. Ids that are not in use have the space of private memory.
define ptr @overrun(i64 %id, i64 %offset, i64 %size, i64 %alignment, i1 %write, i64 %site, ptr %item) noinline cold {
entry:
  %kind = select i1 %write, i64 ${Service.BAD_WRITE}, i64 ${Service.BAD_READ}
  %worker = load ptr, ptr %item
  %left.field = getelementptr i8, ptr %worker, i64 ${Worker.OVERRUNS_LEFT}
  %left = load i64, ptr %left.field
  %space = call i64 @object_field(i64 %id, i64 ${Entry.SPACE}, ptr %item)
  %object.size = call i64 @object_field(i64 %id, i64 ${Entry.SIZE}, ptr %item)
  %starts.inside = icmp ult i64 %offset, %object.size
  %excess = urem i64 %offset, %alignment
  %misaligned = icmp ne i64 %excess, 0
  %private = icmp eq i64 %space, 0
  %exhausted = icmp eq i64 %left, 0
  %would.lose.bytes = and i1 %write, %starts.inside
  %wild = or i1 %misaligned, %private
  %harmful = or i1 %exhausted, %would.lose.bytes
  %fatal = or i1 %wild, %harmful
  br i1 %fatal, label %stop, label %count
stop:
  call void @fault(i64 %kind, ptr %item, i64 %site, i64 %id, i64 %offset, i64 %size)
  unreachable
count:
  %fewer = sub i64 %left, 1
  store i64 %fewer, ptr %left.field
  %high = shl i64 %site, 1
  %key = or i64 %high, 1
  %news = call i1 @is_news(i64 %key, ptr %item)
  br i1 %news, label %tell, label %clear
tell:
  %survived = select i1 %write, i64 ${Service.DIVERTED_WRITE}, i64 ${Service.DIVERTED_READ}
  call void @request(i64 %survived, ptr %item, i64 %site, i64 %id, i64 %offset, i64 %size, i64 0)
  br label %clear
clear:
  %spillway = call ptr @spillway(ptr %item)
  call void @llvm.memset.p0.i64(ptr %spillway, i8 0, i64 ${SPILLWAY_WITH_SHADOW}, i1 false)
  br i1 %starts.inside, label %copy, label %return
copy:
  %real = call ptr @real_address(i64 %id, i64 %offset, ptr %item)
  %inside = sub i64 %object.size, %offset
  call void @llvm.memcpy.p0.p0.i64(ptr %spillway, ptr %real, i64 %inside, i1 false)
  br label %return
return:
  ret ptr %spillway
}
