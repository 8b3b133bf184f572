// So many reads stay calls where the kernel applies the sampler. Pixel i holds i, so each
// gives the mean of 2, 3, 6 and 7.
// Run: --kernel many --global 1 image=iota:4x2:r s=clamp,linear at=3,1 out=zeros:1 --print out
// Expect: 450
#define TEN(x) x x x x x x x x x x
kernel void many(image2d_t image, sampler_t s, volatile global float2 *at, global float *out) {
  TEN(TEN(*out += read_imagef(image, s, *at).x;))
}
