/* Zstandard: a level from each family of match finders. */
#include "../round_trip.h"
#include "zstd.h"

static ZSTD_CCtx *compressor;
static ZSTD_DCtx *decompressor;

static size_t pack(int level, const char *in, size_t length, char *out, size_t room) {
    size_t written = ZSTD_compressCCtx(compressor, out, room, in, length, level);
    CHECK(!ZSTD_isError(written));
    return written;
}

static size_t unpack(const char *in, size_t length, char *out, size_t room) {
    return ZSTD_decompressDCtx(decompressor, out, room, in, length);
}

int main(int argc, char **argv) {
    static const struct trial trials[] = {{1, 16, 25}, {3, 10, 25}, {7, 4, 25}, {16, 1, 25}};
    compressor = ZSTD_createCCtx();
    decompressor = ZSTD_createDCtx();
    CHECK(compressor && decompressor);
    return round_trips(start(argc, argv, 768), trials, COUNT(trials));
}
