// RUN: %clj-ptx -cl-std=CL2.0 -verify %s
// RUN: not %clj-ptx -cl-std=CL1.2 %s 2>&1 | FileCheck %s
// CHECK: image-access.cl:[[@LINE+1]]:9: error: 'read_write' needs {{.*}}CL2.0
typedef read_write image2d_t both;

#if !defined(__opencl_c_read_write_images) || !defined(cl_khr_depth_images)
#error a feature macro is missing
#endif

void twice(read_write both image);
void first(read_only read_write image2d_t image); // expected-error {{cannot combine 'read_write' with the earlier 'read_only'}}
void second(write_only both image);               // expected-error {{cannot combine 'write_only' with the earlier 'read_write'}}
