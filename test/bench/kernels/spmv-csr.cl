// A sparse matrix in compressed rows times a vector, one work-item for each row.
//
// size: rows = 1024*1024, small 256, checked 2048, cpu 128*1024
// launch: spmv global rows local 128
// value: rows int rows
// in: row_start int[rows+1] steps 16
// in: columns int[16*rows+16] uniform 0..rows
// in: values float[16*rows+16] uniform -1..1
// in: x float[rows] uniform -1..1
// out: y float[rows] zeros
// traffic: 140*rows
// tolerance: 1e-5

__kernel void spmv(int rows, __global const int *row_start, __global const int *columns,
                   __global const float *values, __global const float *x, __global float *y) {
  int row = get_global_id(0);
  if (row < rows) {
    float sum = 0;
    for (int j = row_start[row]; j < row_start[row + 1]; j++)
      sum += values[j] * x[columns[j]];
    y[row] = sum;
  }
}
