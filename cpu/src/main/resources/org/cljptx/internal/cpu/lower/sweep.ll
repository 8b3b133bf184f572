; What Java calls to run work-items.

declare i32 @_setjmp(ptr) returns_twice
declare void @llvm.coro.resume(ptr)

; Runs each ready work-item until it waits or returns: from the kernel's start, or from where it
; waited. Not inlined, as its variables must not live beside a setjmp.
define void @sweep(ptr %worker, i1 %start) noinline {
entry:
  %items.field = getelementptr i8, ptr %worker, i64 ${Worker.ITEMS}
  %count.field = getelementptr i8, ptr %worker, i64 ${Worker.ITEM_COUNT}
  %kernel.field = getelementptr i8, ptr %worker, i64 ${Worker.ENTRY}
  %items = load ptr, ptr %items.field
  %count = load i64, ptr %count.field
  %kernel = load ptr, ptr %kernel.field
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next.index, %next ]
  %item = getelementptr [${Item} x i8], ptr %items, i64 %index
  %state.field = getelementptr i8, ptr %item, i64 ${Item.STATE}
  br i1 %start, label %begin, label %test
begin:
  store i64 ${State.RETURNED}, ptr %state.field
  %spins.field = getelementptr i8, ptr %item, i64 ${Item.SPINS}
  store i64 0, ptr %spins.field
  call void %kernel(ptr %item)
  br label %next
test:
  %state = load i64, ptr %state.field
  %ready = icmp eq i64 %state, ${State.READY}
  br i1 %ready, label %resume, label %next
resume:
  store i64 ${State.RETURNED}, ptr %state.field
  %frame.field = getelementptr i8, ptr %item, i64 ${Item.FRAME}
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
  %buffer.field = getelementptr i8, ptr %worker, i64 ${Worker.JUMP_BUFFER}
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
