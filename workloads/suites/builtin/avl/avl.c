/* An AVL tree under random insertions, removals and searches: each load's address comes from the load before.
 * SIZE is the number of operations. */
#include "../../workload.h"

enum { KEYS = 1 << 15 };

struct node {
    struct node *child[2];
    uint32_t key;
    int height;
};

static int height(const struct node *node) { return node ? node->height : 0; }

static void measure(struct node *node) {
    int left = height(node->child[0]), right = height(node->child[1]);
    node->height = 1 + (left > right ? left : right);
}

/* Lifts the child on one side into its parent's place. */
static struct node *lift(struct node *node, int side) {
    struct node *child = node->child[side];
    node->child[side] = child->child[!side];
    child->child[!side] = node;
    measure(node);
    measure(child);
    return child;
}

static struct node *balance(struct node *node) {
    int lean = height(node->child[1]) - height(node->child[0]), side = lean > 0;
    if (abs(lean) < 2) {
        measure(node);
        return node;
    }
    struct node *tall = node->child[side];
    if (height(tall->child[!side]) > height(tall->child[side]))
        node->child[side] = lift(tall, !side);
    return lift(node, side);
}

struct node *insert(struct node *node, uint32_t key) {
    if (!node) {
        node = allocate(1, sizeof *node);
        node->key = key;
    } else if (key != node->key) {
        node->child[key > node->key] = insert(node->child[key > node->key], key);
    }
    return balance(node);
}

struct node *erase(struct node *node, uint32_t key) {
    if (!node)
        return NULL;
    int side = key >= node->key;
    if (key == node->key) {
        struct node *next = node->child[1], *left = node->child[0];
        if (!next) {
            free(node);
            return left;
        }
        while (next->child[0])
            next = next->child[0];
        key = node->key = next->key;
    }
    node->child[side] = erase(node->child[side], key);
    return balance(node);
}

int contains(const struct node *node, uint32_t key) {
    while (node && node->key != key)
        node = node->child[key > node->key];
    return node != NULL;
}

int main(int argc, char **argv) {
    static char present[KEYS];
    int operations = start(argc, argv, 600000), hits = 0;
    struct node *root = NULL;
    for (int i = 0; i < operations; i++) {
        uint32_t key = random_below(KEYS);
        switch (random_below(5)) {
        case 0: root = insert(root, key), present[key] = 1; break;
        case 1: root = erase(root, key), present[key] = 0; break;
        default: CHECK(contains(root, key) == present[key]), hits += present[key];
        }
    }
    printf("%d hits, height %d, root %u\n", hits, height(root), root ? root->key : 0);
    return 0;
}
