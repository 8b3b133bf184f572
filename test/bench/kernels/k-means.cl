// Assigns each point to its nearest centre. A near tie may go either way.
//
// size: n = 512*1024, small 256, checked 256, cpu 32*1024
// launch: assign global n local 256
// in: points float[16*n] uniform 0..1
// in: centres float[16*32] uniform 0..1
// out: membership int[n] zeros
// value: count int n
// value: clusters int 32
// value: features int 16
// tolerance: 0 outliers 0.0001

__kernel void assign(__global float *points, __global float *centres, __global int *membership,
                     int count, int clusters, int features) {
  int id = get_global_id(0);
  if (id >= count)
    return;

  float best = FLT_MAX;
  int nearest = 0;
  for (int c = 0; c < clusters; c++) {
    float distance = 0.0f;
    for (int f = 0; f < features; f++)
      distance += pow(points[f * count + id] - centres[c * features + f], 2);
    if (distance < best) {
      best = distance;
      nearest = c;
    }
  }
  membership[id] = nearest;
}
