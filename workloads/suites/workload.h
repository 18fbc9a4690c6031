/* What all our workloads share: arguments, a seeded generator and a checksum.
 *
 * A workload runs as `PROGRAM [SEED [SIZE]]`. With no arguments it runs its measuring input. Nothing that it
 * executes may depend on an address, the clock or the timing of threads. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) ((condition) ? (void)0 : fail(#condition))

static uint64_t random_state;

static inline void fail(const char *condition) {
    fprintf(stderr, "check failed: %s\n", condition);
    exit(1);
}

/* Seeds the generator and returns the size of the job. */
static inline int start(int argc, char **argv, int default_size) {
    random_state = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    return argc > 2 ? atoi(argv[2]) : default_size;
}

/* The high half of a 64-bit linear congruential generator, with Knuth's constants. */
static inline uint32_t random_bits(void) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(random_state >> 32);
}

static inline uint32_t random_below(uint32_t limit) { return (uint32_t)((uint64_t)random_bits() * limit >> 32); }

static inline double random_unit(void) { return random_bits() / 4294967296.0; }

/* Folds a value into a checksum that depends on order. */
static inline uint64_t mix(uint64_t sum, uint64_t value) { return (sum ^ value ^ sum >> 29) * 1099511628211u + 1; }

static inline void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    CHECK(memory);
    return memory;
}

#endif
