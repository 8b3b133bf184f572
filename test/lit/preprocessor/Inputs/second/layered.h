from_second
#if __has_include(<layered.h>) && !__has_include_next(<layered.h>)
innermost __BASE_FILE__
#endif
