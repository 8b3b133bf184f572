; The work-item's place in the launch.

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
  %triple = getelementptr i8, ptr %item, i64 ${Item.LOCAL_ID}
  %value = call i64 @component(ptr %triple, i32 %dimension)
  %result = trunc i64 %value to i32
  ret i32 %result
}

define i32 @__clj_local_size(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr i8, ptr %worker, i64 ${Worker.LOCAL_SIZE}
  %value = call i64 @component(ptr %triple, i32 %dimension)
  %result = trunc i64 %value to i32
  ret i32 %result
}

define i64 @__clj_num_groups(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr i8, ptr %worker, i64 ${Worker.GROUPS}
  %value = call i64 @component(ptr %triple, i32 %dimension)
  ret i64 %value
}

define i64 @__clj_global_offset(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr i8, ptr %worker, i64 ${Worker.OFFSET}
  %value = call i64 @component(ptr %triple, i32 %dimension)
  ret i64 %value
}

define i64 @__clj_group_id(i32 %dimension, ptr %item) {
  %worker = load ptr, ptr %item, !invariant.load !0
  %triple = getelementptr i8, ptr %worker, i64 ${Worker.GROUP_ID}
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
  %field = getelementptr i8, ptr %item, i64 ${Item.INDEX}
  %index = load i64, ptr %field, !invariant.load !0
  %narrow = trunc i64 %index to i32
  %lane = and i32 %narrow, 31
  ret i32 %lane
}
