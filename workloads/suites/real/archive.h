/* A generated archive of prose, markup and binary records. */
#include "../workload.h"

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
