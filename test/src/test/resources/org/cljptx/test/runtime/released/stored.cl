// Release 0.1.0 made stored.ptx and stored.json of this, with --abi=cuda.
__attribute__((reqd_work_group_size(2, 1, 1)))
kernel void scale(global float *x, constant int4 *c, float2 factor, local uchar *tile) {
  x[get_global_id(0)] *= factor.y + c->w;
}
kernel void sample(read_only image2d_t image, sampler_t mode, ulong n) {}
