#include <stdio.h>

#include "k.h"

int main(void) {
  fputs((const char *)kernels_1__x___y_program, stdout);
  return kernels_1__x___y_program[kernels_1__x___y_program_size - 1];
}
