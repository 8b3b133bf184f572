// How PTX names the shape of an image, and a position in it.
#pragma once

#include "image.h"

// POSITION spells the operands that AT gives, from %5 on. PTX puts a layer, an integer, first.
#if IS(SHAPE, image1d) || IS(SHAPE, image1d_buffer)
#define GEOMETRY "1d"
#define POSITION "{%5}"
#define AT(kind) kind(at.x)
#elif IS(SHAPE, image1d_array)
#define GEOMETRY "a1d"
#define POSITION "{%5, %6}"
#define AT(kind) "r"(as_int(at.y)), kind(at.x)
#elif IS(SHAPE, image2d) || IS(SHAPE, image2d_depth)
#define GEOMETRY "2d"
#define POSITION "{%5, %6}"
#define AT(kind) kind(at.x), kind(at.y)
#elif IS(SHAPE, image2d_array) || IS(SHAPE, image2d_array_depth)
#define GEOMETRY "a2d"
#define POSITION "{%5, %6, %7, %7}"
#define AT(kind) "r"(as_int(at.z)), kind(at.x), kind(at.y)
#else
#define GEOMETRY "3d"
#define POSITION "{%5, %6, %7, %7}"
#define AT(kind) kind(at.x), kind(at.y), kind(at.z)
#endif

// CUDA has no surfaces in plain memory, so under its ABI an image1d_buffer_t is an address.
#if IS(SHAPE, image1d_buffer)
#define SURFACE_GEOMETRY "1d_buffer"
#define IS_ADDRESS __clj_cuda_abi()
#else
#define SURFACE_GEOMETRY GEOMETRY
#define IS_ADDRESS false
#endif
