// Kernels long enough for the measures that bound compile time.
#define TEN(step, n) step(n##0) step(n##1) step(n##2) step(n##3) step(n##4) \
                     step(n##5) step(n##6) step(n##7) step(n##8) step(n##9)
#define FIFTY(step) TEN(step, 1) TEN(step, 2) TEN(step, 3) TEN(step, 4) TEN(step, 5)

// Each lane is 50 times its index, plus 3 times the sum of 10 to 59 and that of 0 to 49.
// Run: --kernel rows --global 1 in=iota:200 n=3 out=zeros:8 --print out
// Expect: 5175 5225 5275 5325 3675 3725 3775 3825
kernel void rows(global const int *in, int n, global int *out) {
  int4 indexed = 0, stepped = 0;
  global const int *row = in;
#define ROW(i) indexed += vload4(0, in + i * n); stepped += vload4(0, row); row += n;
  FIFTY(ROW)
  vstore8((int8)(indexed, stepped), 0, out);
}

// 150 barriers. Each round passes the values on by one place, so 75 rounds pass them by three; a
// work-item sees all four 18 times, and then three more.
// Run: --kernel ring --global 4 --local 4 out=zeros:8 --print out
// Expect: 3 114 0 113 1 112 2 111
kernel void ring(global int *out) {
  local int places[4];
  int id = get_local_id(0), value = id, sums[2] = {0, 0};
#define PASS(i) places[id] = value; barrier(CLK_LOCAL_MEM_FENCE); \
                value = places[(id + 1) % 4]; sums[value & 1] += value; barrier(CLK_LOCAL_MEM_FENCE);
  FIFTY(PASS) TEN(PASS, 1) TEN(PASS, 2) PASS(0) PASS(0) PASS(0) PASS(0) PASS(0)
  out[2 * id] = value;
  out[2 * id + 1] = sums[0] + sums[1];
}
