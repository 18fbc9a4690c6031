// Containers, streams, virtual calls and every kind of handler.
// clang: -O0 -std=c++14
// clang: -O2 -std=c++14
// link: -lstdc++
// prints: ~b ~a range 3
// prints: ~a int 7
// prints: ~a again custom
// prints: ~a anything
// prints: one=1 three=3 two=2 1.5
// prints: ~c terminate
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

struct Noisy {
    const char *name;
    ~Noisy() { std::cout << '~' << name << ' '; }
};

struct Custom : std::exception {
    const char *what() const noexcept override { return "custom"; }
};

[[gnu::noinline]] static void fail(int how) throw(int, std::exception, char) {
    Noisy a{"a"};
    if (how == 0) {
        auto b = std::unique_ptr<Noisy>(new Noisy{"b"});
        std::cout << std::vector<int>(3).at(5);
    }
    if (how == 1) throw 7;
    if (how == 2) throw Custom();
    throw 'x';
}

[[gnu::noinline]] static void sealed() noexcept {
    try {
        Noisy c{"c"};
        throw 1;
    } catch (int) {
        throw;
    }
}

int main() {
    for (int how = 0; how < 4; how++) {
        try {
            try {
                fail(how);
            } catch (const Custom &) {
                std::cout << "again ";
                throw;
            }
        } catch (const std::out_of_range &) {
            std::cout << "range " << how + 3 << '\n';
        } catch (const std::exception &error) {
            std::cout << error.what() << '\n';
        } catch (int number) {
            std::cout << "int " << number << '\n';
        } catch (...) {
            std::cout << "anything\n";
        }
    }
    std::map<std::string, int> numbers;
    std::istringstream words("one two three");
    int count = 0;
    for (std::string word; words >> word;) numbers[word] = ++count;
    for (auto &entry : numbers) std::cout << entry.first << '=' << entry.second << ' ';
    std::cout << count / 2.0L << '\n';
    std::set_terminate([] { std::cout << "terminate" << std::endl, std::_Exit(0); });
    sealed();
}
