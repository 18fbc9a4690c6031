// A bank that reads orders from a stream: standard containers, virtual calls, and exceptions that unwind through
// destructors. SIZE is the number of orders.
#include "../../workload.h"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <unordered_map>
#include <vector>

struct Overdrawn : std::runtime_error {
    long shortfall;
    explicit Overdrawn(long shortfall) : std::runtime_error("overdrawn"), shortfall(shortfall) {}
};

struct Account {
    long balance = 5000;
    virtual ~Account() = default;
    virtual long floor() const { return 0; }
    void withdraw(long amount) {
        if (balance - amount < floor())
            throw Overdrawn(floor() - balance + amount);
        balance -= amount;
    }
};

struct CreditAccount : Account {
    long floor() const override { return -2000; }
};

// Pays in at once, and takes the money back unless the transfer is committed.
class Deposit {
    Account &account;
    long amount;

public:
    Deposit(Account &account, long amount) : account(account), amount(amount) { account.balance += amount; }
    ~Deposit() { account.balance -= amount; }
    void commit() { amount = 0; }
};

class Bank {
    std::unordered_map<std::string, std::unique_ptr<Account>> accounts;

public:
    void open(const std::string &name, bool credit) {
        accounts[name] = credit ? std::make_unique<CreditAccount>() : std::make_unique<Account>();
    }

    void transfer(const std::string &from, const std::string &to, long amount) {
        Deposit deposit(*accounts.at(to), amount);
        accounts.at(from)->withdraw(amount);
        deposit.commit();
    }

    std::vector<std::pair<long, std::string>> ranking() const {
        std::vector<std::pair<long, std::string>> rows;
        for (const auto &[name, account] : accounts)
            rows.emplace_back(account->balance, name);
        std::sort(rows.rbegin(), rows.rend());
        return rows;
    }
};

int main(int argc, char **argv) {
    const int orders = start(argc, argv, 120000), customers = 2000;
    auto name = [](uint32_t number) { return "customer-" + std::to_string(number); };
    Bank bank;
    for (int i = 0; i < customers; i++)
        bank.open(name(i), i % 3 == 0);

    std::stringstream journal;
    for (int i = 0; i < orders; i++)
        journal << name(random_below(customers + 5)) << ' ' << name(random_below(customers)) << ' '
                << random_below(700) << '\n';

    std::map<long, int> sizes;
    long amount, shortfall = 0, strangers = 0, handled = 0;
    uint64_t leaders = 0;
    for (std::string from, to; journal >> from >> to >> amount;) {
        try {
            bank.transfer(from, to, amount);
            sizes[amount]++;
        } catch (const Overdrawn &refusal) {
            shortfall += refusal.shortfall;
        } catch (const std::out_of_range &) {
            strangers++;
        }
        if (++handled % 1000 == 0)
            leaders = mix(leaders, bank.ranking().front().first);
    }

    long total = 0;
    for (const auto &row : bank.ranking())
        total += row.first;
    CHECK(total == 5000L * customers);
    std::cout << "shortfall " << shortfall << ", strangers " << strangers << ", sizes " << sizes.size() << '\n'
              << "leaders " << std::hex << std::setw(16) << std::setfill('0') << leaders << std::endl;
}
