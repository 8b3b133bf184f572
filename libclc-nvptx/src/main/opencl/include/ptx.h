// How inline PTX spells a type, and the constraint for its registers.
#pragma once

#define PTX_TYPE(type) JOIN(PTX_TYPE_, type)
#define PTX_TYPE_char "s8"
#define PTX_TYPE_uchar "u8"
#define PTX_TYPE_short "s16"
#define PTX_TYPE_ushort "u16"
#define PTX_TYPE_int "s32"
#define PTX_TYPE_uint "u32"
#define PTX_TYPE_long "s64"
#define PTX_TYPE_ulong "u64"
#define PTX_TYPE_half "f16"
#define PTX_TYPE_bfloat16 "bf16"
#define PTX_TYPE_float "f32"
#define PTX_TYPE_double "f64"

#define PTX_REGISTER(type) JOIN(PTX_REGISTER_, type)
#define PTX_REGISTER_short "h"
#define PTX_REGISTER_ushort "h"
#define PTX_REGISTER_int "r"
#define PTX_REGISTER_uint "r"
#define PTX_REGISTER_long "l"
#define PTX_REGISTER_ulong "l"
#define PTX_REGISTER_half "h"
#define PTX_REGISTER_float "f"
#define PTX_REGISTER_double "d"

#define PTX_ROUNDING(mode) JOIN(PTX_ROUNDING_, mode)
#define PTX_ROUNDING_rte "rn"
#define PTX_ROUNDING_rtz "rz"
#define PTX_ROUNDING_rtp "rp"
#define PTX_ROUNDING_rtn "rm"
