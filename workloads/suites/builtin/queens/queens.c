/* Counts the ways to place twelve queens on a board with a few forbidden squares: a small recursive function, whose
 * cost is mostly its prologue and the values that live across its call. SIZE is the number of boards. */
#include "../../workload.h"

enum { SIDE = 12 };

struct board {
    uint32_t allowed[SIDE];
    uint64_t visited;
};

uint64_t place(struct board *board, int row, uint32_t columns, uint32_t rising, uint32_t falling) {
    if (row == SIDE)
        return 1;
    board->visited++;
    uint64_t solutions = 0;
    for (uint32_t open = board->allowed[row] & ~(columns | rising | falling); open; open &= open - 1) {
        uint32_t queen = open & -open;
        solutions += place(board, row + 1, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    return solutions;
}

int main(int argc, char **argv) {
    int boards = start(argc, argv, 20);
    for (int i = 0; i < boards; i++) {
        struct board board = {.visited = 0};
        for (int row = 0; row < SIDE; row++)
            board.allowed[row] = (1u << SIDE) - 1 - (1u << random_below(SIDE));
        uint64_t solutions = place(&board, 0, 0, 0, 0);
        printf("%" PRIu64 " solutions in %" PRIu64 " positions\n", solutions, board.visited);
    }
    return 0;
}
