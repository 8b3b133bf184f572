// A sparse matrix in ELLPACK form times a vector, in double precision.
//
// size: rows = 512*1024, small 256, checked 2048, cpu 64*1024
// launch: spmv global rows local 256
// value: rows uint rows
// value: per_row uint 27
// in: columns int[27*rows] uniform 0..rows
// in: values double[27*rows] uniform -1..1
// in: x double[rows] uniform -1..1
// out: y double[rows] zeros
// traffic: 340*rows
// tolerance: 1e-13

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

__kernel void spmv(uint rows, uint per_row, __global const int *restrict columns,
                   __global const double *restrict values, __global const double *restrict x,
                   __global double *restrict y) {
  uint row = get_global_id(0);
  if (row >= rows)
    return;

  double sum = 0.0;
  for (uint k = 0; k < per_row; k++) {
    int column = columns[k * rows + row];
    if (column >= 0)
      sum += values[k * rows + row] * x[column];
  }
  y[row] = sum;
}
