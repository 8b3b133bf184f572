// The target layer for images, for a source whose first FOR-EACH variable is SHAPE.
//
// A position is an int4 that holds the coordinates as a program writes them, an array's layer
// last, and zeros after them. A texel is a pixel's channels in the order in which they are stored.
#pragma once

#define IMAGE JOIN(SHAPE, _t)
#if IS(SHAPE, image1d_array) || IS(SHAPE, image2d_array) || IS(SHAPE, image2d_array_depth)
#define IS_ARRAY 1
#else
#define IS_ARRAY 0
#endif

// A program's type for a colour, and the conversion to it from four lanes. A depth image has one
// float in its place, so of the built-ins for each T only those for which HAS_ACCESSES holds exist.
#if IS(SHAPE, image2d_depth) || IS(SHAPE, image2d_array_depth)
#define IS_DEPTH 1
#define COLOR T
#define AS_COLOR(lanes) (lanes).x
#else
#define IS_DEPTH 0
#define COLOR T4
#define AS_COLOR(lanes) (lanes)
#endif
#define HAS_ACCESSES (!IS_DEPTH || IS(T, float))
#define HAS_HALF_ACCESSES (!IS_DEPTH && IS(T, float))

// AXES counts the coordinates that a sampler applies to. COORDINATES(type) is a program's type for
// all of them, and WIDEN makes four lanes of that.
#if IS(SHAPE, image1d) || IS(SHAPE, image1d_buffer)
#define AXES 1
#define COORDINATES(type) type
#define WIDEN(type, at) (type##4)(at, 0, 0, 0)
#elif IS(SHAPE, image1d_array) || IS(SHAPE, image2d) || IS(SHAPE, image2d_depth)
#define AXES (2 - IS_ARRAY)
#define COORDINATES(type) type##2
#define WIDEN(type, at) (type##4)(at, 0, 0)
#else
#define AXES (3 - IS_ARRAY)
#define COORDINATES(type) type##4
#define WIDEN(type, at) (type##4)(at.xyz, 0)
#endif

#define T4 JOIN(T, 4)

// read_image or write_image, with the suffix for T.
#define FOR_T(name) JOIN(name, JOIN(IMAGE_SUFFIX_, T))
#define IMAGE_SUFFIX_float f
#define IMAGE_SUFFIX_int i
#define IMAGE_SUFFIX_uint ui

#define ON_CPU_DEVICE (__clj_sm_version() == 0)

// Under NVIDIA's OpenCL the driver describes images and samplers to the hardware, which then does
// all the work. Elsewhere the host describes them to the kernel, as docs/abi.md specifies.
#define DRIVER_OWNS_IMAGES (!ON_CPU_DEVICE && !__clj_cuda_abi())

// The linker answers these from the kernel's arguments, in link's ImageQuery. Where the driver
// owns images, only the objects exist, and only as operands of inline PTX.
#define DECLARE_QUERIES(access)                                                         \
  OVERLOADED ulong image_object(access IMAGE) __asm("__clj_image_object");              \
  OVERLOADED int2 described_format(access IMAGE) __asm("__clj_image_format");           \
  OVERLOADED int4 described_extent(access IMAGE) __asm("__clj_image_extent");           \
  /* The channel order and the channel type. */                                         \
  OVERLOADED int2 __clj_format_of(access IMAGE);                                        \
  /* The number of pixels or layers along each coordinate. */                           \
  OVERLOADED int4 __clj_extent_of(access IMAGE);
DECLARE_QUERIES(read_only)
DECLARE_QUERIES(write_only)
DECLARE_QUERIES(read_write)
ulong __clj_sampler_object(sampler_t);
uint __clj_sampler_bits(sampler_t);

// On the CPU device only, for its checks: a sampler does not say what lies at this position.
void __clj_undefined_position(int x, int y, int z);

// The answers as a value. Unlike an image, it can be passed to a function that stays a call.
typedef struct {
  ulong object;
  int2 format;
  int4 extent;
} Descriptor;
#define DESCRIBE(image) \
  (Descriptor){image_object(image), described_format(image), described_extent(image)}

// A name for SHAPE and a type, as a descriptor is no help in overloading.
#define FOR_SHAPE(name, type) JOIN3(name, SHAPE, JOIN(_, type))

#define DECLARE_ACCESSES(type)                                                          \
  type##4 FOR_SHAPE(__clj_load_, type)(Descriptor, int4 position);                      \
  OVERLOADED void __clj_store(write_only IMAGE, int4 position, type##4 texel);          \
  OVERLOADED void __clj_store(read_write IMAGE, int4 position, type##4 texel);          \
  /* Unlike the loads from read_only images, it sees what the kernel has stored. */     \
  OVERLOADED type##4 __clj_reload_##type(read_write IMAGE, int4 position);              \
  /* The colour, where the driver owns images. A layer has the bits of an int. */       \
  OVERLOADED type##4 __clj_sample_##type(read_only IMAGE, sampler_t, int4 position);    \
  OVERLOADED type##4 __clj_sample_##type(read_only IMAGE, sampler_t, float4 position);
DECLARE_ACCESSES(float)
DECLARE_ACCESSES(int)
DECLARE_ACCESSES(uint)
