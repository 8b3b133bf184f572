// One step of an all-pairs gravity simulation, with tiles of bodies in local memory.
//
// size: n = 65536, small 256, checked 256, cpu 2048
// launch: nbody global n local 128
// in: position float[4*n] uniform -10..10 -10..10 -10..10 0.5..2
// in: velocity float[4*n] uniform -1..1
// out: new_position float[4*n] zeros
// out: new_velocity float[4*n] zeros
// local: tile 128*16
// value: n int n
// value: dt float 0.01
// value: softening float 0.05
// tolerance: 1e-4

__kernel void nbody(__global const float4 *position, __global const float4 *velocity,
                    __global float4 *new_position, __global float4 *new_velocity,
                    __local float4 *tile, int n, float dt, float softening) {
  int i = get_global_id(0);
  int lid = get_local_id(0);
  int tile_size = get_local_size(0);

  float4 p = position[i];
  float3 acceleration = (float3)(0.0f);

  for (int start = 0; start < n; start += tile_size) {
    tile[lid] = position[start + lid];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < tile_size; j++) {
      float3 r = tile[j].xyz - p.xyz;
      float inverse = 1.0f / sqrt(dot(r, r) + softening);
      acceleration += r * (tile[j].w * inverse * inverse * inverse);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  float4 v = velocity[i];
  v.xyz += acceleration * dt;
  p.xyz += v.xyz * dt;
  new_position[i] = p;
  new_velocity[i] = v;
}
