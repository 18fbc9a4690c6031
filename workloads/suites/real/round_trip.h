/* The driver of every compression library: compress a generated archive at several levels, decompress it and
 * compare. SIZE is the archive's length in KiB. The including file defines the two functions below. */
#include "../workload.h"

static size_t pack(int level, const char *in, size_t length, char *out, size_t room);
static size_t unpack(const char *in, size_t length, char *out, size_t room);

enum { WORDS = 4096, LONGEST_WORD = 12, SECTION = 16384 };

static char words[WORDS][LONGEST_WORD];

/* Small numbers are much likelier than large ones, as with words and letters. */
static uint32_t random_rank(uint32_t limit) { return random_below(1 + random_below(1 + random_below(limit))); }

static void invent_words(void) {
    for (int word = 0; word < WORDS; word++)
        for (int i = 0, length = 2 + random_below(LONGEST_WORD - 3); i < length; i++)
            words[word][i] = "etaoinshrdlcumwfgypbvkjxqz"[random_rank(26)];
}

static char *write_prose(char *at) {
    at = stpcpy(at, words[random_rank(WORDS)]);
    return stpcpy(at, random_below(12) ? " " : ".\n");
}

static char *write_markup(char *at) {
    const char *tag = words[random_rank(24)];
    at = stpcpy(stpcpy(stpcpy(at, "  <"), tag), " class=\"entry\">");
    at = stpcpy(at, words[random_rank(WORDS)]);
    return stpcpy(stpcpy(stpcpy(at, "</"), tag), ">\n");
}

static char *write_record(char *at) {
    static uint32_t serial;
    uint32_t record[4] = {serial++, 0, 0, 0};
    record[1] = random_rank(1000);
    record[3] = random_bits() >> 12;
    memcpy(at, record, sizeof record);
    return at + sizeof record;
}

static char *make_archive(size_t length) {
    static char *(*const writers[])(char *) = {write_prose, write_markup, write_prose, write_record};
    char *archive = allocate(length + 256, 1);
    invent_words();
    for (char *at = archive; at < archive + length;)
        at = writers[(at - archive) / SECTION % COUNT(writers)](at);
    return archive;
}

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
