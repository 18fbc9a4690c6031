/* SQLite: fill a shop's database in memory, index it, query it and change it. SIZE is the number of orders. */
#include "../../workload.h"
#include "sqlite3.h"

static sqlite3 *db;

static const char *const statements[] = {
    "CREATE INDEX by_customer ON orders(customer, day)",
    "CREATE INDEX by_item ON orders(item)",
    "ANALYZE",
    "SELECT region, count(*), sum(cents) FROM orders JOIN customers ON customer = customers.id GROUP BY region",
    "SELECT name, sum(cents) AS spent FROM customers JOIN orders ON customer = customers.id"
    " GROUP BY name ORDER BY spent DESC, name LIMIT 200",
    "SELECT count(*), count(DISTINCT item) FROM orders WHERE item LIKE '%a_c%' OR item GLOB '*[0-3]f'",
    "SELECT id, sum(cents) OVER (PARTITION BY customer ORDER BY day, id) FROM orders WHERE day < 90 ORDER BY id",
    "SELECT id FROM orders o WHERE day < 60 AND cents > (SELECT avg(cents) FROM orders WHERE customer = o.customer)"
    " ORDER BY id",
    "SELECT day, json_group_array(cents), printf('%.2f', avg(cents)) FROM orders GROUP BY day",
    "WITH RECURSIVE collatz(first, n) AS (SELECT id, id FROM customers WHERE id < 600 UNION ALL"
    " SELECT first, iif(n % 2, 3 * n + 1, n / 2) FROM collatz WHERE n > 1) SELECT count(*), max(n) FROM collatz",
    "UPDATE orders SET cents = cents * 11 / 10, item = upper(item) WHERE day % 5 = 0",
    "DELETE FROM orders WHERE customer % 7 = 3",
    "SELECT item, date('2020-01-01', day || ' days') FROM orders ORDER BY cents, id LIMIT 5000",
    "PRAGMA integrity_check",
};

static sqlite3_stmt *prepare(const char *sql) {
    sqlite3_stmt *statement;
    CHECK(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK);
    return statement;
}

/* Runs a statement and folds the text of its rows into a checksum. */
static uint64_t run(uint64_t sum, const char *sql) {
    sqlite3_stmt *statement = prepare(sql);
    while (sqlite3_step(statement) == SQLITE_ROW)
        for (int column = 0; column < sqlite3_column_count(statement); column++)
            for (const unsigned char *text = sqlite3_column_text(statement, column); text && *text; text++)
                sum = mix(sum, *text);
    CHECK(sqlite3_finalize(statement) == SQLITE_OK);
    return mix(sum, sqlite3_total_changes(db));
}

/* Inserts rows whose parameters are random numbers. */
static void fill(const char *sql, int rows) {
    sqlite3_stmt *statement = prepare(sql);
    for (int row = 0; row < rows; row++) {
        for (int parameter = 1; parameter <= sqlite3_bind_parameter_count(statement); parameter++)
            sqlite3_bind_int64(statement, parameter, random_bits());
        CHECK(sqlite3_step(statement) == SQLITE_DONE);
        sqlite3_reset(statement);
    }
    sqlite3_finalize(statement);
}

int main(int argc, char **argv) {
    int orders = start(argc, argv, 40000);
    sqlite3_test_control(SQLITE_TESTCTRL_PRNG_SEED, 1, (sqlite3 *)NULL);
    CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
    run(0, "PRAGMA temp_store = MEMORY");
    run(0, "CREATE TABLE customers(id INTEGER PRIMARY KEY, name TEXT, region INT)");
    run(0, "CREATE TABLE orders(id INTEGER PRIMARY KEY, customer INT, day INT, cents INT, item TEXT)");
    run(0, "BEGIN");
    fill("INSERT INTO customers VALUES (NULL, printf('customer %x', ?), ? % 40)", 2000);
    fill("INSERT INTO orders VALUES (NULL, 1 + ? % 2000, ? % 365, ? % 50000, printf('item-%x', ? % 100000))", orders);
    run(0, "COMMIT");
    for (size_t i = 0; i < COUNT(statements); i++)
        printf("%-24.24s %016" PRIx64 "\n", statements[i], run(0, statements[i]));

    /* Many small statements, for the parser and the planner. */
    uint64_t sum = 0;
    for (int i = 0; i < orders / 10; i++) {
        char sql[200];
        sprintf(sql, "SELECT name, max(cents) FROM customers c JOIN orders ON customer = c.id"
                     " WHERE c.id = %u AND day BETWEEN 30 AND 200", 1 + random_below(2000));
        sum = run(sum, sql);
    }
    printf("%-24s %016" PRIx64 "\n", "look-ups", sum);
    return sqlite3_close(db);
}
