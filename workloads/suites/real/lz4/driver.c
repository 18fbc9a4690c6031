/* LZ4: the fast compressor (level 0), the hash chains and the optimal parser. */
#include "../round_trip.h"
#include "lz4.h"
#include "lz4hc.h"

static size_t pack(int level, const char *in, size_t length, char *out, size_t room) {
    int written = level ? LZ4_compress_HC(in, out, length, room, level) : LZ4_compress_default(in, out, length, room);
    CHECK(written > 0);
    return written;
}

static size_t unpack(const char *in, size_t length, char *out, size_t room) {
    return LZ4_decompress_safe(in, out, length, room);
}

int main(int argc, char **argv) {
    static const struct trial trials[] = {{0, 40, 80}, {4, 4, 40}, {9, 1, 40}, {11, 1, 40}};
    return round_trips(start(argc, argv, 1024), trials, COUNT(trials));
}
