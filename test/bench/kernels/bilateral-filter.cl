// An edge-preserving blur of RGBA pixels.
//
// size: n = 2048, small 16, checked 16, cpu 256
// launch: bilateral global n,n local 16,16
// in: source uchar[4*n*n] uniform 60..200
// out: target uchar[4*n*n] zeros
// value: width int n
// value: height int n
// value: sigma_space float 2
// value: sigma_colour float 60
// tolerance: 1

#define RADIUS 3

__kernel void bilateral(__global uchar4 *source, __global uchar4 *target, int width, int height,
                        float sigma_space, float sigma_colour) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  float4 centre = convert_float4(source[p.y * width + p.x]);

  float4 sum = 0.0f;
  float weights = 0.0f;
  for (int j = -RADIUS; j <= RADIUS; j++) {
    for (int i = -RADIUS; i <= RADIUS; i++) {
      int2 q = clamp(p + (int2)(i, j), (int2)(0), (int2)(width - 1, height - 1));
      float4 colour = convert_float4(source[q.y * width + q.x]);
      float difference = distance(colour.xyz, centre.xyz);
      float weight = exp(-(i * i + j * j) / (2 * sigma_space * sigma_space) -
                         difference * difference / (2 * sigma_colour * sigma_colour));
      sum += weight * colour;
      weights += weight;
    }
  }
  target[p.y * width + p.x] = convert_uchar4_sat(sum / weights + 0.5f);
}
