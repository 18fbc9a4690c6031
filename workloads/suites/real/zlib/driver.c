/* zlib: deflate and inflate, with both of its checksums. */
#include "../round_trip.h"
#include "zlib.h"

static size_t pack(int level, const char *in, size_t length, char *out, size_t room) {
    uLongf written = room;
    CHECK(compress2((Bytef *)out, &written, (const Bytef *)in, length, level) == Z_OK);
    printf("crc %08lx\n", crc32(0, (const Bytef *)in, length));
    return written;
}

static size_t unpack(const char *in, size_t length, char *out, size_t room) {
    uLongf written = room;
    CHECK(uncompress((Bytef *)out, &written, (const Bytef *)in, length) == Z_OK);
    return written;
}

int main(int argc, char **argv) {
    static const struct trial trials[] = {{1, 3, 8}, {6, 2, 8}, {9, 1, 8}};
    return round_trips(start(argc, argv, 1024), trials, COUNT(trials));
}
