/* Linked into a counting build: at exit, copies its counters to the file that REGATTA_COUNTS names. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Weak, because a module with no functions has no such section. */
extern char __start_regatta_counts[] __attribute__((weak)), __stop_regatta_counts[] __attribute__((weak));

static const char *path;
static pid_t first_process;

/* The lowest priority runs before the program's own constructors and after its destructors. */
__attribute__((constructor(101))) static void begin(void) {
    path = getenv("REGATTA_COUNTS");
    first_process = getpid();
}

__attribute__((destructor(101))) static void dump(void) {
    FILE *file = path && getpid() == first_process ? fopen(path, "wb") : NULL;
    if (file) {
        fwrite(__start_regatta_counts, 1, __stop_regatta_counts - __start_regatta_counts, file);
        fclose(file);
    }
}
