// RUN: not %clj-ptx -fsyntax-only -Werror %s 2>&1 | FileCheck %s

// CHECK: [[@LINE+1]]:26: warning: unknown or unsupported OpenCL extension 'cl_vendor_feature'
#pragma OPENCL EXTENSION cl_vendor_feature : enable
// CHECK: [[@LINE+1]]:26: error: 'fp64' is ignored, as the names of extensions start with 'cl'
#pragma OPENCL EXTENSION fp64 : enable
