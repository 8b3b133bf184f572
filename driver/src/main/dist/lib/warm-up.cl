// The launcher compiles this once, to learn which classes a typical compilation loads. The first
// worker of "exec" warms up on its brief form.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define TILE 16
#define JOIN(a, b) a##b
#define SQUARE(x) ((x) * (x))

#if defined(TILE) && TILE > 8
typedef struct {
  float3 position;
  float mass;
  uint flags[2];
} Body;
#endif

enum Mode { PLAIN, DAMPED = 2 };

union Bits {
  float real;
  uint whole;
};

__constant float weights[] = {0.25f, 0.5f, [2] = 0.25f};

static inline float energy(const Body *body, enum Mode mode) {
  switch (mode) {
    case DAMPED:
      return exp(-body->mass) * length(body->position);
    default:
      return SQUARE(body->mass) + sqrt(fabs(body->position.x)) / 3;
  }
}

__kernel __attribute__((reqd_work_group_size(TILE, 1, 1))) void JOIN(warm, _up)(
    __global const Body *restrict bodies, __global float4 *out, __global int *count,
    __local float *scratch, __constant uchar4 *colours, int n, double scale) {
  __local float tile[TILE][TILE + 1];
  const size_t id = get_global_id(0);
  int lane = get_local_id(0), steps = 0;
  if (id >= n || !bodies) return;

  Body body = bodies[id];
  float sums[4] = {0};
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    tile[lane][i] = weights[i % 3] * energy(&body, i & 1 ? DAMPED : PLAIN);
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[i] += tile[min(i, lane)][lane];
  }
  do {
    scratch[lane] = (float)(scale * steps++);
    if (steps == 2) continue;
  } while (steps < n && sizeof(Body) > 1);
  while (steps-- > 0) {
    union Bits bits = {.real = scratch[steps]};
    if (bits.whole >> 31) break;
  }

  float4 result = (float4)(sums[0], sums[1], (float2)(sums[2], sums[3]));
  result.xy = result.wz * 2.0f + convert_float4(colours[lane]).lo;
  out[id] = result > 0 ? clamp(result, 0.0f, 1.0f) : as_float4(~(int4)(n));
  atomic_add(count, 1);
}

__kernel void accumulate(__global const float *a, __global const float *b, __global float *c, int n) {
  __local float tile[TILE];
  int i = get_global_id(0), lane = get_local_id(0);
  for (int k = 0; k < n; k++) c[i] += a[k] * b[k * n + i];
  for (int start = 0; start < get_global_size(0) / TILE; start++) {
    tile[lane] = a[start * TILE + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = 0;
    for (int k = 0; k < TILE; k++) sum += tile[k] * tile[lane];
    c[i] = sum;
  }
}

#ifndef BRIEF
__constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE;

__kernel void blur(__read_only image2d_t in, __write_only image2d_t out, int radius, float gamma) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  if (any(at >= get_image_dim(out))) return;
  float4 sum = 0;
  for (int x = -radius; x <= radius; x++) sum += read_imagef(in, nearest, at + (int2)(x, 0));
  write_imagef(out, at, pow(sum / (2 * radius + 1), gamma) + native_sin(gamma) * cos(sum.x));
}

__kernel void relax(__global const float *in, __global float *out, int width) {
  int x = get_global_id(0), y = get_global_id(1), at = y * width + x;
  if (x > 0 && y > 0 && x < width - 1) out[at] = (in[at - 1] + in[at + 1] + in[at - width]) / in[at];
}

__kernel void multiply(__global const float *a, __global const float *b, __global float *c, int n) {
  __local float rows[4][TILE], columns[4][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += 4) {
    rows[y][x] = a[get_global_id(1) * n + start + x];
    columns[y][x] = b[(start + y) * n + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 4; k++) sum += rows[y][k] * columns[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[get_global_id(1) * n + get_global_id(0)] = sum;
}

__kernel void reduce(__global const double *values, __global const uint *starts,
                     __global const uint *columns, __global double *out, __local double *sums, uint n) {
  uint lane = get_local_id(0), first = 0;
  while (first < n && values[first] < out[lane]) first++;
  double sum = 0;
  for (uint row = get_global_id(0); row < n; row += get_global_size(0)) {
    for (uint i = starts[row]; i < starts[row + 1]; i++) sum += values[i] * values[columns[i] % n];
  }
  sums[lane] = log(sum) / sqrt(values[first]);
  for (uint half_size = get_local_size(0) / 2; half_size > 0; half_size >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < half_size) sums[lane] += sums[lane + half_size];
  }
  if (lane == 0) out[get_group_id(0)] = sums[0] / values[n];
}

__kernel void sweep(__global float *matrix, __global const float *edge, int n) {
  __local float tile[TILE][TILE];
  int lane = get_local_id(0);
  for (int i = 0; i < TILE; i++) tile[i][lane] = matrix[i * n + lane];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = 0; i < TILE; i++) {
    for (int j = 0; j < i; j++) tile[lane][i] -= tile[lane][j] * edge[j];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = 0; i < n; i++) matrix[lane * n + i] += tile[i % TILE][lane] * edge[i];
}
#endif
