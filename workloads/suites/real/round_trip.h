/* The driver of every compression library: compress a generated archive at several levels, decompress it and
 * compare. SIZE is the archive's length in KiB. The including file defines the two functions below. */
#include "archive.h"

static size_t pack(int level, const char *in, size_t length, char *out, size_t room);
static size_t unpack(const char *in, size_t length, char *out, size_t room);

/* A level of a library, and how often to use it, so that the quick levels weigh as much as the slow ones. */
struct trial {
    int level, packs, unpacks;
};

static int round_trips(size_t kib, const struct trial *trials, size_t count) {
    size_t length = kib * 1024, room = 2 * length + 1024, packed_length = 0;
    char *archive = make_archive(length), *packed = allocate(room, 1), *unpacked = allocate(length, 1);
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        for (int i = 0; i < trial->packs; i++)
            packed_length = pack(trial->level, archive, length, packed, room);
        memset(unpacked, 0, length);
        for (int i = 0; i < trial->unpacks; i++)
            CHECK(unpack(packed, packed_length, unpacked, length) == length);
        CHECK(memcmp(archive, unpacked, length) == 0);
        uint64_t sum = 0;
        for (size_t i = 0; i < packed_length; i++)
            sum = mix(sum, (unsigned char)packed[i]);
        printf("level %d: %zu to %zu bytes, checksum %016" PRIx64 "\n", trial->level, length, packed_length, sum);
    }
    return 0;
}
