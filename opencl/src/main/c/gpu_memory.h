/* OpenCL does not tell how much of a GPU's memory is free, but NVIDIA's management library does. */
#pragma once

#include "library.h"

/* False if that is unknown. */
bool is_half_free(cl_device_id device);
