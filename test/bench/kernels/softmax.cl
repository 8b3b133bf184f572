// A GELU activation followed by a softmax, one work-group for each row.
//
// size: rows = 16384, small 2, checked 16, cpu 512
// launch: gelu_softmax global rows*128 local 128
// in: input float[rows*1024] uniform -4..4
// out: output float[rows*1024] zeros
// value: columns int 1024
// traffic: 8*rows*1024
// tolerance: 1e-5

#define GROUP 128

float gelu(float x) { return 0.5f * x * (1.0f + tanh(0.7978846f * (x + 0.044715f * x * x * x))); }

__kernel void gelu_softmax(__global const float *input, __global float *output, int columns) {
  __local float shared[GROUP];
  int lid = get_local_id(0);
  __global const float *in = input + get_group_id(0) * columns;
  __global float *out = output + get_group_id(0) * columns;

  float largest = -INFINITY;
  for (int i = lid; i < columns; i += GROUP) {
    out[i] = gelu(in[i]);
    largest = fmax(largest, out[i]);
  }
  shared[lid] = largest;
  for (int s = GROUP / 2; s > 0; s /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < s)
      shared[lid] = fmax(shared[lid], shared[lid + s]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  largest = shared[0];
  barrier(CLK_LOCAL_MEM_FENCE);

  float sum = 0.0f;
  for (int i = lid; i < columns; i += GROUP) {
    out[i] = exp(out[i] - largest);
    sum += out[i];
  }
  shared[lid] = sum;
  for (int s = GROUP / 2; s > 0; s /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < s)
      shared[lid] += shared[lid + s];
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int i = lid; i < columns; i += GROUP)
    out[i] /= shared[0];
}
