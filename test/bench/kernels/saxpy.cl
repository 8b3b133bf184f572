// y = a x + y.
//
// size: n = 32*1024*1024, small 1024, checked 64*1024, cpu 4*1024*1024
// launch: saxpy global n local 256
// value: a float 2.5
// in: x float[n] uniform -1..1
// inout: y float[n] uniform -1..1
// value: n uint n
// traffic: 12*n
// tolerance: 1e-6

__kernel void saxpy(float a, __global const float *x, __global float *y, unsigned int n) {
  size_t i = get_global_id(0);
  if (i < n)
    y[i] = a * x[i] + y[i];
}
