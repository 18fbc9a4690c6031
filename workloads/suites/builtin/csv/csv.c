/* A CSV scanner that takes its input in pieces and resumes in whichever state it stopped. Its states jump to one
 * another and each is an entry, so its loops are irreducible. SIZE is the number of passes over 512 KiB of text. */
#include "../../workload.h"

enum { LENGTH = 1 << 19 };
enum state { FIELD, NUMBER, BARE, QUOTED, QUOTE };

struct scanner {
    enum state state;
    uint64_t rows, fields, number, total, hash;
};

/* Names a state, and reads its character or suspends. */
#define STATE(name)           \
    in_##name:                \
    if (at == end) {          \
        s.state = name;       \
        goto suspend;         \
    }                         \
    c = *at++

__attribute__((noinline)) void scan(struct scanner *saved, const unsigned char *at, const unsigned char *end) {
    struct scanner s = *saved;
    unsigned c;
    switch (s.state) {
    case FIELD: goto in_FIELD;
    case NUMBER: goto in_NUMBER;
    case BARE: goto in_BARE;
    case QUOTED: goto in_QUOTED;
    case QUOTE: goto in_QUOTE;
    }
    STATE(FIELD);
    if (c == '"')
        goto in_QUOTED;
    s.number = c - '0';
    if (s.number > 9)
        goto text;
    STATE(NUMBER);
    if (c - '0' <= 9) {
        s.number = s.number * 10 + (c - '0');
        goto in_NUMBER;
    }
    s.total += s.number;
    goto text;
    STATE(QUOTED);
    if (c != '"') {
        s.hash = s.hash * 33 + c;
        goto in_QUOTED;
    }
    STATE(QUOTE);
    if (c == '"')
        goto in_QUOTED;
    goto text;
    STATE(BARE);
text:
    if (c != ',' && c != '\n') {
        s.hash = s.hash * 31 + c;
        goto in_BARE;
    }
    s.fields++;
    s.rows += c == '\n';
    goto in_FIELD;
suspend:
    *saved = s;
}

int main(int argc, char **argv) {
    static const char *const forms[] = {"%u", "part-%x", "\"%u, or \"\"so\"\"\"", "%u kg", "\"line\n%o\""};
    static char text[LENGTH + 64];
    int passes = start(argc, argv, 100), length = 0;
    uint64_t fields = 0;
    for (; length < LENGTH; fields++) {
        const char *form = forms[random_below(COUNT(forms))];
        length += sprintf(text + length, form, random_below(100000));
        text[length++] = fields % 6 == 5 ? '\n' : ',';
    }
    struct scanner scanner = {.state = FIELD};
    for (int pass = 0; pass < passes; pass++) {
        for (int from = 0, to; from < length; from = to) {
            to = from + 1 + random_below(200);
            scan(&scanner, (unsigned char *)text + from, (unsigned char *)text + (to < length ? to : length));
        }
    }
    CHECK(scanner.fields == fields * passes);
    printf("%" PRIu64 " rows, total %" PRIu64 ", hash %016" PRIx64 "\n", scanner.rows, scanner.total, scanner.hash);
    return 0;
}
