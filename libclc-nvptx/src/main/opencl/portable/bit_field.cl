// FOR-EACH: T in integer
//
// cl_khr_extended_bit_ops. A field may be empty or as wide as the type, where a shift would wrap.

T reverse(T) __asm("llvm.bitreverse." T_LLVM);

static T_UNSIGNED low_bits(uint count) { return count ? (T_UNSIGNED)-1 >> (T_BITS - count) : 0; }

T bit_reverse(T x) { return reverse(x); }

T bitfield_insert(T base, T insert, uint offset, uint count) {
  return bitselect(base, (T)((T_UNSIGNED)insert << offset), (T)(low_bits(count) << offset));
}

T_UNSIGNED bitfield_extract_unsigned(T base, uint offset, uint count) {
  return (T_UNSIGNED)base >> offset & low_bits(count);
}

T_SIGNED bitfield_extract_signed(T base, uint offset, uint count) {
  T_SIGNED at_top = (T_UNSIGNED)base << (T_BITS - offset - count);
  return count ? at_top >> (T_BITS - count) : 0;
}
