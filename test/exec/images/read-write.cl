// A read_write image gives the colours that a read_only one does, and sees its own writes.

// Run: --kernel read_f --global 1 image=9,1:2x1:r out=zeros:1 --print out
// Expect: 1 0 0 1
// Run: --kernel read_f --global 1 image=9,2:2x1:a out=zeros:1 --print out
// Expect: 0 0 0 2
// Run: --kernel read_f --global 1 image=9,9,1,2:2x1:rg out=zeros:1 --print out
// Expect: 1 2 0 1
// Run: --kernel read_f --global 1 image=9,9,1,2:2x1:ra out=zeros:1 --print out
// Expect: 1 0 0 2
// Run: --kernel read_f --global 1 image=9,9,9,9,1,2,3,4:2x1:rgba out=zeros:1 --print out
// Expect: 1 2 3 4
// Run: --kernel read_f --global 1 image=9,2:2x1:intensity out=zeros:1 --print out
// Expect: 2 2 2 2
// Run: --kernel read_f --global 1 image=9,2:2x1:luminance out=zeros:1 --print out
// Expect: 2 2 2 1
// Run: --kernel read_ui --global 1 image=9,9,9,9,1,2,3,255:2x1:bgra:unsigned_int8 out=zeros:1 --print out
// Expect: 3 2 1 255
// Run: --kernel read_ui --global 1 image=9,9,9,9,1,2,3,4:2x1:argb:unsigned_int8 out=zeros:1 --print out
// Expect: 2 3 4 1
// Run: --kernel read_ui --global 1 image=9,200:2x1:r:unsigned_int8 out=zeros:1 --print out
// Expect: 200 0 0 1
// Run: --kernel read_ui --global 1 image=9,9,200,7:2x1:rg:unsigned_int8 out=zeros:1 --print out
// Expect: 200 7 0 1
// Run: --kernel read_ui --global 1 image=9,65535:2x1:r:unsigned_int16 out=zeros:1 --print out
// Expect: 65535 0 0 1
// Run: --kernel read_ui --global 1 image=9,9,9,9,1,2,3,65535:2x1:unsigned_int16 out=zeros:1 --print out
// Expect: 1 2 3 65535
// Run: --kernel read_ui --global 1 image=9,9,4294967295,7:2x1:rg:unsigned_int32 out=zeros:1 --print out
// Expect: 4294967295 7 0 1
// Run: --kernel read_i --global 1 image=9,-128:2x1:r:signed_int8 out=zeros:1 --print out
// Expect: -128 0 0 1
// Run: --kernel read_i --global 1 image=9,9,9,9,-1,2,-3,127:2x1:signed_int8 out=zeros:1 --print out
// Expect: -1 2 -3 127
// Run: --kernel read_i --global 1 image=9,9,-32768,5:2x1:rg:signed_int16 out=zeros:1 --print out
// Expect: -32768 5 0 1
// Run: --kernel read_i --global 1 image=9,9,9,9,-2147483648,2,-3,4:2x1:signed_int32 out=zeros:1 --print out
// Expect: -2147483648 2 -3 4
// Run: --kernel read_f --global 1 image=9,9,9,9,0,51,255,102:2x1:bgra:unorm_int8 out=zeros:1 --print out
// Expect: 1 0.2 0 0.4
// Run: --kernel read_f --global 1 image=9,9,65535,13107:2x1:rg:unorm_int16 out=zeros:1 --print out
// Expect: 1 0.2 0 1
// Run: --kernel read_f --global 1 image=9,9,9,9,-128,-127,127,0:2x1:bgra:snorm_int8 out=zeros:1 --print out
// Expect: 1 -1 -1 0
// Run: --kernel read_f --global 1 image=9,9,-32768,32767:2x1:rg:snorm_int16 out=zeros:1 --print out
// Expect: -1 1 0 1
// Run: --kernel read_f --global 1 image=9,9,9,9,0.5,-3,1024,inf:2x1:half_float out=zeros:1 --print out
// Expect: 0.5 -3 1024 inf
// Run: --kernel read_f --global 1 image=9,-0.25:2x1:r:half_float out=zeros:1 --print out
// Expect: -0.25 0 0 1
// Run: --kernel read_h --global 1 image=9,9,9,9,0.5,-3,1024,0:2x1:rgba out=zeros:1 --print out
// Expect: 0.5 -3 1024 0
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define READ(suffix, type)                                                 \
  kernel void read_##suffix(read_write image2d_t image, global type *out) { \
    *out = read_image##suffix(image, (int2)(1, 0));                        \
  }
READ(f, float4)
READ(h, half4)
READ(i, int4)
READ(ui, uint4)

// Every value of a normalised type reads as its quotient, rounded from the one in double.
// Run: --kernel quotients --global 16,16 image=iota:16x16:r:unorm_int8 unit=255 wrong=0 --print wrong
// Expect: 0
// Run: --kernel quotients --global 256,256 image=iota:256x256:r:unorm_int16 unit=65535 wrong=0 --print wrong
// Expect: 0
// Run: --kernel quotients --global 256,256 image=iota:256x256:r:snorm_int16 unit=32767 wrong=0 --print wrong
// Expect: 0
kernel void quotients(read_write image2d_t image, int unit, global int *wrong) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  int stored = at.y * get_image_width(image) + at.x;
  int value = stored > unit ? stored - 2 * (unit + 1) : stored;
  if (read_imagef(image, at).x != (float)fmax((double)value / unit, -1)) atomic_inc(wrong);
}

// Each shape: the pixel at the far corner is doubled, and its size is written to the first.
// Run: --kernel twice_image1d --global 1 image=iota:3:r:signed_int16 --print image
// Expect: 3 1 4
// Run: --kernel twice_image1d_buffer --global 1 image=iota:3:r:signed_int16 --print image
// Expect: 3 1 4
// Run: --kernel twice_image1d_array --global 1 image=iota:3x2:r:signed_int16 --print image
// Expect: 3 1 2 3 4 10
// Run: --kernel twice_image2d --global 1 image=iota:3x2:r:signed_int16 --print image
// Expect: 3 1 2 3 4 10
// Run: --kernel twice_image2d_array --global 1 image=iota:3x2x2:r:signed_int16 --print image
// Expect: 3 1 2 3 4 5 6 7 8 9 10 22
// Run: --kernel twice_image3d --global 1 image=iota:3x2x2:r:signed_int16 --print image
// Expect: 3 1 2 3 4 5 6 7 8 9 10 22
#define TWICE(shape, position, ...)                                \
  kernel void twice_##shape(read_write shape##_t image) {          \
    position corner = (position)(__VA_ARGS__);                     \
    write_imagei(image, corner, 2 * read_imagei(image, corner));   \
    write_imagei(image, (position)0, get_image_width(image));      \
  }
TWICE(image1d, int, 2)
TWICE(image1d_buffer, int, 2)
TWICE(image1d_array, int2, 2, 1)
TWICE(image2d, int2, 2, 1)
TWICE(image2d_array, int4, 2, 1, 1, 0)
TWICE(image3d, int4, 2, 1, 1, 0)

// Run: --kernel count --global 2 image=0,10:2x1:r:unsigned_int8 steps=100 --print image
// Expect: 100 110
kernel void count(read_write image2d_t image, int steps) {
  int2 at = (int2)(get_global_id(0), 0);
  for (int i = 0; i < steps; i++) {
    write_imageui(image, at, read_imageui(image, at) + 1);
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
  }
}

// Each step moves every row by 37 pixels, from one warp to another.
// Run: --kernel turn --global 128,8 --local 128,1 image=iota:128x8:r steps=50 wrong=0 --print wrong
// Expect: 0
kernel void turn(read_write image2d_t image, int steps, global int *wrong) {
  int x = get_global_id(0), y = get_global_id(1);
  for (int i = 0; i < steps; i++) {
    float4 color = read_imagef(image, (int2)((x + 37) % 128, y));
    barrier(CLK_IMAGE_MEM_FENCE);
    write_imagef(image, (int2)(x, y), color);
    barrier(CLK_IMAGE_MEM_FENCE);
  }
  if (read_imagef(image, (int2)(x, y)).x != 128 * y + (x + 37 * steps) % 128) atomic_inc(wrong);
}

// Run: --kernel choose --global 2 a=1,2:2x1:r b=3,4:2x1:r:half_float --print a --print b
// Expect: 1 20
// Expect: 30 4
void scale(read_write image2d_t image, int2 at) {
  write_imagef(image, at, 10 * read_imagef(image, at));
}

kernel void choose(read_write image2d_t a, read_write image2d_t b) {
  int x = get_global_id(0);
  scale(x ? a : b, (int2)(x, 0));
}
