from_first
#include_next "layered.h"
#if !__has_include_next(<layered.h>)
#error __has_include_next
#endif
