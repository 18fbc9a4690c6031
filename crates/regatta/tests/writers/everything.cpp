// Checks everything.ll.
#include <cassert>
#include <cstdio>
#include <cstring>

using Callback = void();

extern "C" {
extern const char *const texts[];
extern int second;
extern __thread int shared_counter;
int merged = 2000;
int sum(), count(), jump(long), catcher(Callback *, Callback *), filter(Callback *);
const char *relative();
double scale(double);

inline int choose(int key, Callback *) { return key == 2 ? 300 : 100; }
}

static void nothing() {}
template <class T> static void thrower() { throw T(); }

template <class T, class F> static bool throws(F action) {
    try {
        action();
    } catch (T) {
        return true;
    }
    return false;
}

int main() {
    assert(sum() == 300 + 40 + 7 + 8 + 2000 - 1 && second == 6 && scale(2) == 5);
    assert(!strcmp(texts[0], "\"quoted\"") && !strcmp(texts[1], "ed\"") && !texts[2] && relative() == texts[0]);
    assert(count() == 11 && ++shared_counter == 11 && count() == 13);
    assert(jump(0) == 1 && jump(1) == 2 && choose(2, nothing) == 300);
    assert(catcher(nothing, nothing) == 0 && catcher(nothing, thrower<int>) == 1 && catcher(nothing, thrower<char>) == 2);
    assert(throws<long>([] { catcher(nothing, thrower<long>); }) && throws<int>([] { catcher(thrower<int>, nothing); }));
    assert(filter(thrower<char>) < 0 && throws<int>([] { filter(thrower<int>); }));
    puts("right");
}
