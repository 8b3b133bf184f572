// Exposure, saturation and tone mapping of sRGB pixels.
//
// size: n = 4096, small 32, checked 96, cpu 512
// launch: tone_map global n,n local 32,8
// in: input uchar[4*n*n] uniform 0..256
// out: output uchar[4*n*n] zeros
// value: width int n
// value: height int n
// value: exposure float 0.7
// value: saturation float 1.2
// tolerance: 1

float to_linear(float c) { return c <= 0.04045f ? c / 12.92f : pow((c + 0.055f) / 1.055f, 2.4f); }

float to_srgb(float c) {
  return c <= 0.0031308f ? 12.92f * c : 1.055f * pow(c, 1.0f / 2.4f) - 0.055f;
}

__kernel void tone_map(__global const uchar4 *input, __global uchar4 *output, int width, int height,
                       float exposure, float saturation) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height)
    return;

  float4 pixel = convert_float4(input[y * width + x]) / 255.0f;
  float3 rgb = (float3)(to_linear(pixel.x), to_linear(pixel.y), to_linear(pixel.z));
  rgb *= exp2(exposure);

  float luminance = dot(rgb, (float3)(0.2126f, 0.7152f, 0.0722f));
  rgb = max(luminance + (rgb - luminance) * saturation, 0.0f);
  rgb = rgb / (1.0f + rgb);

  pixel = (float4)(to_srgb(rgb.x), to_srgb(rgb.y), to_srgb(rgb.z), pixel.w);
  output[y * width + x] = convert_uchar4_sat_rte(pixel * 255.0f);
}
