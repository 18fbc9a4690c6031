/* Parses formulas by precedence climbing and evaluates their trees through function pointers: short functions and
 * little but calls. SIZE is the number of formulas. */
#include "../../workload.h"

enum { DEPTH = 8, VARIABLES = 4, EVALUATIONS = 150 };

struct node {
    uint32_t (*evaluate)(const struct node *, const uint32_t *variables);
    const struct node *left, *right;
    uint32_t value;
};

struct parser {
    const char *at;
    struct node *unused;
};

static uint32_t constant(const struct node *node, const uint32_t *variables) { return node->value; }
static uint32_t variable(const struct node *node, const uint32_t *variables) { return variables[node->value]; }

#define BINARY(name, result)                                                   \
    static uint32_t name(const struct node *node, const uint32_t *variables) { \
        uint32_t a = node->left->evaluate(node->left, variables);              \
        uint32_t b = node->right->evaluate(node->right, variables);            \
        return result;                                                         \
    }
BINARY(differ, a ^ b)
BINARY(sum, a + b)
BINARY(difference, a - b)
BINARY(product, a * b)
BINARY(quotient, b ? a / b : a)

static const struct operator {
    char symbol;
    int precedence;
    uint32_t (*evaluate)(const struct node *, const uint32_t *);
} operators[] = {{'^', 1, differ}, {'+', 2, sum}, {'-', 2, difference}, {'*', 3, product}, {'/', 3, quotient}};

static const struct node *make(struct parser *parser, struct node node) {
    *parser->unused = node;
    return parser->unused++;
}

const struct node *parse_formula(struct parser *parser, int weakest);

const struct node *parse_operand(struct parser *parser) {
    char first = *parser->at++;
    if (first == '(') {
        const struct node *inner = parse_formula(parser, 1);
        CHECK(*parser->at++ == ')');
        return inner;
    }
    if (first >= 'a')
        return make(parser, (struct node){variable, .value = first - 'a'});
    return make(parser, (struct node){constant, .value = first - '0'});
}

const struct node *parse_formula(struct parser *parser, int weakest) {
    const struct node *left = parse_operand(parser);
    for (;;) {
        const struct operator *op = operators;
        while (op < operators + COUNT(operators) && op->symbol != *parser->at)
            op++;
        if (op == operators + COUNT(operators) || op->precedence < weakest)
            return left;
        parser->at++;
        const struct node *right = parse_formula(parser, op->precedence + 1);
        left = make(parser, (struct node){op->evaluate, left, right, 0});
    }
}

char *invent(char *at, int depth) {
    if (depth == 0 || random_below(10) == 0) {
        *at = "abcdabcd123579"[random_below(14)];
        return at + 1;
    }
    int bracketed = random_below(2);
    if (bracketed)
        *at++ = '(';
    at = invent(at, depth - 1);
    *at = operators[random_below(COUNT(operators))].symbol;
    at = invent(at + 1, depth - 1);
    if (bracketed)
        *at++ = ')';
    return at;
}

int main(int argc, char **argv) {
    static char text[4 << DEPTH];
    static struct node nodes[2 << DEPTH];
    int formulas = start(argc, argv, 700);
    uint64_t checksum = 0;
    for (int i = 0; i < formulas; i++) {
        *invent(text, DEPTH) = '\0';
        struct parser parser = {text, nodes};
        const struct node *tree = parse_formula(&parser, 1);
        CHECK(*parser.at == '\0');
        uint32_t variables[VARIABLES] = {1, 2, 3, 4};
        for (int j = 0; j < EVALUATIONS; j++) {
            variables[j % VARIABLES] = random_bits();
            checksum = mix(checksum, tree->evaluate(tree, variables));
        }
    }
    printf("checksum %016" PRIx64 "\n", checksum);
    return 0;
}
