#include "body.h"

// Changes each velocity by the pull of all bodies. A group loads them one tile at a time.
kernel void accelerate(global Body *bodies, Step step, local float4 *tile) {
  int self = get_global_id(0), lane = get_local_id(0), width = get_local_size(0);
  float2 here = bodies[min(self, step.count - 1)].position;
  float2 pull = 0;
  for (int first = 0; first < step.count; first += width) {
    int other = first + lane;
    tile[lane] = other < step.count ? (float4)(bodies[other].position, bodies[other].mass, 0) : 0;
    barrier(CLK_LOCAL_MEM_FENCE);  // The tile is whole.
    for (int i = 0; i < width; i++) {
      float2 gap = tile[i].xy - here;
      float nearness = rsqrt(dot(gap, gap) + step.softening * step.softening);
      pull += gap * (tile[i].z * nearness * nearness * nearness);
    }
    barrier(CLK_LOCAL_MEM_FENCE);  // All have read it.
  }
  if (self < step.count) bodies[self].velocity += pull * step.dt;
}

kernel void move(global Body *bodies, float dt) {
  global Body *body = &bodies[get_global_id(0)];
  body->position += body->velocity * dt;
}

// Counts the bodies in each pixel of a square picture of the plane from -1.5 to 1.5.
kernel void expose(global const Body *bodies, global uint *counts, int side) {
  float2 unit = bodies[get_global_id(0)].position / 3 + 0.5f;
  int2 pixel = convert_int2_sat_rtn(unit * side);
  if (all(pixel >= 0 && pixel < side)) atomic_inc(&counts[pixel.y * side + pixel.x]);
}

// Turns counts into colours of the form 0xRRGGBB.
kernel void develop(global const uint *counts, float3 tint, global uint *colours) {
  size_t i = get_global_id(0);
  uint3 colour = convert_uint3_sat_rte(255 * (1 - exp(-tint * counts[i])));
  colours[i] = colour.x << 16 | colour.y << 8 | colour.z;
}
