// A __constant pointer whose data lives in global memory reaches a function that stays a call.
__attribute__((noinline)) int replace_positive(constant int *table, global int *cells, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) {
    if (cells[i] > 0) cells[i] = table[2];
    if (cells[i + 1] > 1) sum += table[2];
  }
  return sum;
}

// Run: --kernel parameter --global 1 table=10,20,30 cells=1,-1,2,5,0 count=3 --print cells
// Expect: 30 -1 30 5 60
kernel void parameter(constant int *table, global int *cells, int count) {
  cells[4] = replace_positive(table, cells, count);
}

constant int squares[64] = {0, 1, 4, 9};

// Run: --kernel variable --global 2 --local 2 cells=1,-1,2,5,0,1,-1,2,5,0 count=3 --print cells
// Expect: 4 -1 4 5 8 9 -1 9 5 18
kernel void variable(global int *cells, int count) {
  cells += 5 * get_local_id(0);
  cells[4] = replace_positive(squares + get_local_id(0), cells, count);
}
