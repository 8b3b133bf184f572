// Each kernel runs as two groups of four work-items; `out` has 8 ints, `in` holds 0 to 7 and `tile`
// has 4 ints. A "fault" comment stands on the line that must be reported, and a "gives" comment
// holds out[0] of a kernel that must not fail.
#define KERNEL(name) kernel void name(global int *out, constant int *in, local int *tile)
#define ID get_global_id(0)

typedef struct { int words[4]; } block;
typedef struct { global int *pointer; } holder;
constant int table[3] = {1, 2, 3};

KERNEL(past_the_end) {
  out[ID + 1] = 1; // fault: out-of-bounds write of 4 bytes at offset 32 of global buffer 'out' (32 bytes)
}
KERNEL(names_the_first_work_item) {
  out[ID * 2] = 1; // fault: work-item 4 (group 1, local id 0)
}
KERNEL(before_the_start) {
  out[0] = out[(int)ID - 1]; // fault: out-of-bounds read of 4 bytes at offset -4 of global buffer 'out'
}
KERNEL(far_away) {
  out[(long)in[1] << 38] = 1; // fault: of global buffer 'out'
}
KERNEL(unused_result) {
  int unused = out[8 * in[1]]; // fault: out-of-bounds read
}
KERNEL(constant_argument) {
  out[0] = in[ID + 1]; // fault: of constant buffer 'in'
}
KERNEL(constant_variable) {
  out[0] = table[ID]; // fault: at offset 12 of constant variable 'table' (12 bytes)
}
KERNEL(write_to_constant) {
  *(global int *)(size_t)table = 1; // fault: forbidden write
}
KERNEL(local_argument) {
  tile[ID] = 1; // fault: at offset 16 of local argument 'tile' (16 bytes)
}
KERNEL(local_variable) {
  local int first[4], second[4];
  second[0] = 0;
  first[ID] = 1; // fault: at offset 16 of local variable 'first' (16 bytes)
}
KERNEL(private_index) {
  int values[4] = {0};
  values[in[1] << 28] = 1; // fault: of private variable 'values' (16 bytes)
  out[0] = values[0];
}
KERNEL(private_constant_index) {
  block own = {{0}};
  out[0] = *(own.words + 4); // fault: at offset 16 of private variable 'own' (16 bytes)
}
KERNEL(private_through_a_pointer) {
  int values[4] = {0}, others[4] = {0};
  int *pointer = in[1] ? values : others;
  pointer[-1] = 1; // fault: at offset -4 of private variable 'values'
}
KERNEL(through_an_integer) {
  size_t address = (size_t)out + 32 * in[1];
  *(global int *)address = 1; // fault: at offset 32 of global buffer 'out'
}
KERNEL(through_a_struct) {
  holder holders[2] = {{out}, {out - 1}};
  *holders[in[1]].pointer = 1; // fault: at offset -4 of global buffer 'out'
}
KERNEL(through_a_generic_pointer) {
  int *pointer = in[1] ? (int *)tile : (int *)out;
  pointer[4] = 1; // fault: of local argument 'tile'
}
KERNEL(outside_and_back) {
  global int *before = out - 1000 * in[1];
  before[1000] = 7; // gives: 7
}
KERNEL(null_pointer) {
  global int *pointer = in[0] ? out : 0;
  pointer[2] = 1; // fault: write of 4 bytes through a null pointer
}
KERNEL(wild_pointer) {
  out[0] = *(global int *)(0x7654321012345678 * in[1]); // fault: a pointer to no object
}
KERNEL(uninitialised_pointer) {
  global int *pointer;
  *pointer = 1; // fault: private variable 'pointer' decides an address
}
KERNEL(struct_copy) {
  ((global block *)out)[0] = ((global block *)(out + 1))[1]; // fault: read of 16 bytes at offset 20
}
KERNEL(misaligned) {
  *(global int4 *)(out + in[1]) = 1; // fault: misaligned write of 16 bytes at offset 4
}
KERNEL(vector_load) {
  out[0] = vload4(1, out + 1).w; // fault: out-of-bounds read
}
KERNEL(atomic) {
  atomic_inc(out + 1 + ID); // fault: out-of-bounds write of 4 bytes at offset 32
}

KERNEL(early_return) {
  if (ID == 6) return;
  barrier(CLK_LOCAL_MEM_FENCE); // fault: barrier not reached by all work-items of the group: work-item 6 has returned
}
KERNEL(two_barriers) {
  if (ID < 2)
    barrier(CLK_LOCAL_MEM_FENCE); // fault: work-item 2 waits at another one (test.cl:
  else
    barrier(CLK_LOCAL_MEM_FENCE);
}
KERNEL(uneven_loop) {
  for (int i = 0; i <= ID; i++) barrier(CLK_LOCAL_MEM_FENCE); // fault: work-item 0 has returned
}
KERNEL(fault_after_a_barrier) {
  barrier(CLK_LOCAL_MEM_FENCE);
  tile[ID] = 1; // fault: work-item 4
}
__attribute__((noinline)) int neighbour(local int *tile, block own) {
  tile[get_local_id(0)] = own.words[get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  int value = tile[3 - get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  return value + own.words[0];
}
KERNEL(barriers_in_a_function) {
  block own = {{ID, 10, 20, 10 * ID}};
  out[ID] = neighbour(tile, own) + neighbour(tile, own); // gives: 60
}

KERNEL(division_by_zero) {
  int least = -2147483647 - in[1];
  int4 quotients = (int4)(least) / (int4)(in[0], -in[1], 0, 2);
  out[1] = in[5] / in[0] + in[5] % in[0] + least % -in[1] + quotients.x + (ulong)in[5] / in[0];
  out[0] = quotients.w; // gives: -1073741824
}
KERNEL(large_private_array) {
  int values[16 << 20];
  values[(16 << 20) - in[1]] = ID + 5;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[ID] = values[(16 << 20) - 1]; // gives: 5
}
KERNEL(unreachable) {
  if (in[1]) __builtin_unreachable(); // fault: unreachable code was reached
}
KERNEL(trap) {
  if (ID == 3) __builtin_trap(); // fault: a trap was executed
}
KERNEL(inline_ptx) {
  int lane;
  __asm__("mov.u32 %0, %%laneid;" : "=r"(lane)); // fault: inline PTX cannot run on the CPU device
  out[0] = lane;
}
KERNEL(unterminated_string) {
  printf("%s", (constant char *)in + 32 * in[1]); // fault: printf: a string runs out of bounds
}
// The back end's own calls of the C library must not land here.
KERNEL(memmove) {
  int values[300] = {4};
  out[0] = values[in[0]]; // gives: 4
}
