/* Most hosts set every argument before each launch. A call that only repeats one which has
 * succeeded need not go to the platform's process. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The parameters of clSetKernelArg. */
typedef struct {
  const void *kernel;
  unsigned index;
  size_t size;
  const void *value;
} Setting;

/* Whether the kernel is known to have this argument already. */
bool repeats_contain(Setting setting);

/* Notes a setting that the platform has accepted. */
void repeats_add(Setting setting);

/* An object has been released, so a setting that was valid may be no longer. */
void repeats_clear(void);
