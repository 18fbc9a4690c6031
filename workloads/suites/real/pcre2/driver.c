/* PCRE2: finds every match of several patterns in SIZE KiB of generated text, with both matchers. */
#define PCRE2_CODE_UNIT_WIDTH 8
#include "../archive.h"
#include "include/pcre2.h"

static const char *const patterns[] = {
    "\\b[a-h]+(?:t|n|s){2,}\\b",      "<(\\w+) class=\"[^\"]*\">(.*?)</\\w+>", "(?i)eta|tao|AEE|oin[st]",
    "(?:\\w+ ){3}\\w*o\\.",           "(?<=e)[^aeiou\\s]{3}(?!t)",            "\\b(\\w)\\w*\\1\\b",
    "(?m)^\\p{Ll}{2,5} .{10,30}\\.$",
};

static void search(const pcre2_code *code, PCRE2_SPTR text, size_t length, int is_automaton) {
    static int workspace[4096];
    pcre2_match_data *match = pcre2_match_data_create(32, NULL);
    PCRE2_SIZE *ends = pcre2_get_ovector_pointer(match);
    uint64_t found = 0, sum = 0;
    for (size_t at = 0;; at = ends[1], found++, sum = mix(sum, at)) {
        int outcome = is_automaton ? pcre2_dfa_match(code, text, length, at, 0, match, NULL, workspace, COUNT(workspace))
                                   : pcre2_match(code, text, length, at, 0, match, NULL);
        if (outcome < 0)
            break;
    }
    printf("%" PRIu64 " matches, checksum %016" PRIx64 "\n", found, sum);
    pcre2_match_data_free(match);
}

int main(int argc, char **argv) {
    size_t length = start(argc, argv, 1024) * 1024;
    PCRE2_SPTR text = (PCRE2_SPTR)make_archive(length);
    for (size_t i = 0; i < COUNT(patterns); i++) {
        int error;
        PCRE2_SIZE place;
        pcre2_code *code = pcre2_compile((PCRE2_SPTR)patterns[i], PCRE2_ZERO_TERMINATED, 0, &error, &place, NULL);
        CHECK(code);
        search(code, text, length, 0);
        search(code, text, length / 4, 1);
        pcre2_code_free(code);
    }
    return 0;
}
