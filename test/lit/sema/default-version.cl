// With no -cl-std, the macros are those of NVIDIA's compiler, and only private pointers are lenient.
// RUN: %clj-ptx -fsyntax-only -verify %s
// RUN: %clj-ptx -fsyntax-only -verify=expected,strict -cl-std=CL3.0 -DSTRICT %s

#if __OPENCL_C_VERSION__ != 300 || __NV_CL_C_VERSION != 300
#error version
#endif
#if !__opencl_c_fp64 || !__opencl_c_images || !__opencl_c_int64 || !__opencl_c_3d_image_writes
#error features
#endif
#if defined(__opencl_c_generic_address_space) != defined(STRICT)
#error generic
#endif
#if defined(__opencl_c_program_scope_global_variables) != defined(STRICT)
#error variables
#endif

void pointers(int *plain, global int *buffer, constant int *table) {
  private int *a = plain;  // strict-error {{changes the address space}}
  global int *b = plain;   // expected-error {{changes the address space}}
  private int *c = buffer; // expected-error {{changes the address space}}
  const int *d = table;    // expected-error {{changes the address space}}
  table = NULL;
}
