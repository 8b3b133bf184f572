// A depth image holds one float in place of a colour. Its border is 0.

// Run: --kernel plane --global 1 image=1,3,5,7:2x2 s=clamp_to_edge,linear out=zeros:5 --print out
// Expect: 7 0 4 22 1
constant sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

kernel void plane(image2d_depth_t image, sampler_t s, global float *out) {
  out[0] = read_imagef(image, (int2)(1, 1));
  out[1] = read_imagef(image, border, (int2)(2, 1));
  out[2] = read_imagef(image, s, (float2)(1, 1));
  out[3] = 10 * get_image_dim(image).x + get_image_height(image);
  out[4] = get_image_channel_order(image) == CLK_DEPTH;
}

// Run: --kernel layers --global 1 image=0,0,13107,65535:2x1x2:unorm_int16 out=zeros:3 --print out
// Expect: 1 0.2 2
kernel void layers(image2d_array_depth_t image, global float *out) {
  out[0] = read_imagef(image, (int4)(1, 0, 1, 0));
  out[1] = read_imagef(image, border, (float4)(0.5f, 0.5f, 1, 0));
  out[2] = get_image_array_size(image);
}

// Run: --kernel store --global 1 plane=zeros:2x1:unorm_int16 layers=zeros:1x1x2 --print plane --print layers
// Expect: 0 16384
// Expect: 0 0.75
kernel void store(write_only image2d_depth_t plane, write_only image2d_array_depth_t layers) {
  write_imagef(plane, (int2)(1, 0), 0.25f);
  write_imagef(layers, (int4)(0, 0, 1, 0), 0.75f);
}

// Run: --kernel nearer --global 2 plane=0.25,1:2x1 layers=0,0,1,0.5:2x1x2 --print plane --print layers
// Expect: 0.25 0.5
// Expect: 0 0 0.25 0.5
kernel void nearer(read_write image2d_depth_t plane, read_write image2d_array_depth_t layers) {
  int4 at = (int4)(get_global_id(0), 0, 1, 0);
  float depth = fmin(read_imagef(plane, at.xy), read_imagef(layers, at));
  write_imagef(plane, at.xy, depth);
  write_imagef(layers, at, depth);
}
