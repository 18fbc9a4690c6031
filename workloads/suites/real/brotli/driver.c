/* Brotli: the two quick compressors, two kinds of hash table and the optimal parser. */
#include "../round_trip.h"

/* Its headers include each other by paths that only the library's own flags find. */
int BrotliEncoderCompress(int quality, int window, int mode, size_t length, const char *in, size_t *room, char *out);
int BrotliDecoderDecompress(size_t length, const char *in, size_t *room, char *out);

static size_t pack(int level, const char *in, size_t length, char *out, size_t room) {
    CHECK(BrotliEncoderCompress(level, 20, 0, length, in, &room, out));
    return room;
}

static size_t unpack(const char *in, size_t length, char *out, size_t room) {
    CHECK(BrotliDecoderDecompress(length, in, &room, out) == 1);
    return room;
}

int main(int argc, char **argv) {
    static const struct trial trials[] = {{0, 40, 20}, {1, 30, 20}, {4, 10, 20}, {6, 8, 20}, {10, 1, 20}};
    return round_trips(start(argc, argv, 200), trials, COUNT(trials));
}
