/* bzip2: block sorting and its inverse, with the smallest blocks and the largest. */
#include "../round_trip.h"
#include "bzlib.h"

static size_t pack(int level, const char *in, size_t length, char *out, size_t room) {
    unsigned written = room;
    CHECK(BZ2_bzBuffToBuffCompress(out, &written, (char *)in, length, level, 0, 0) == BZ_OK);
    return written;
}

static size_t unpack(const char *in, size_t length, char *out, size_t room) {
    unsigned written = room;
    CHECK(BZ2_bzBuffToBuffDecompress(out, &written, (char *)in, length, 0, 0) == BZ_OK);
    return written;
}

int main(int argc, char **argv) {
    static const struct trial trials[] = {{1, 1, 2}, {9, 1, 2}};
    return round_trips(start(argc, argv, 1400), trials, COUNT(trials));
}
