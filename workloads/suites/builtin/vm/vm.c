/* A bytecode interpreter, running a program that measures Collatz sequences: one switch in one loop, whose state
 * should stay in registers across rare calls. SIZE is the number of sequences. */
#include "../../workload.h"

enum op { PUSH, LOAD, STORE, DUP, ADD, SUB, MUL, AND, SHR, LESS, JUMP, JUMP_ZERO, CALL, RETURN, PRINT, HALT };
enum variable { NEXT, LIMIT, VALUE, STEPS, BEST, TOTAL, VARIABLES };
enum label { OUTER = 0, INNER = 20, MEASURED = 50, ADVANCE = 80, DONE = 100, COLLATZ = 110, EVEN = 130 };

static const uint8_t program[] = {
    [OUTER] = LOAD, NEXT, LOAD, LIMIT, LESS, JUMP_ZERO, DONE,
    LOAD, NEXT, STORE, VALUE, PUSH, 0, STORE, STEPS, JUMP, INNER,
    [INNER] = LOAD, VALUE, PUSH, 1, SUB, JUMP_ZERO, MEASURED,
    LOAD, VALUE, CALL, COLLATZ, STORE, VALUE, LOAD, STEPS, PUSH, 1, ADD, STORE, STEPS, JUMP, INNER,
    [MEASURED] = LOAD, TOTAL, LOAD, STEPS, ADD, STORE, TOTAL,
    LOAD, BEST, LOAD, STEPS, LESS, JUMP_ZERO, ADVANCE, LOAD, STEPS, DUP, PRINT, STORE, BEST, JUMP, ADVANCE,
    [ADVANCE] = LOAD, NEXT, PUSH, 1, ADD, STORE, NEXT, JUMP, OUTER,
    [DONE] = LOAD, TOTAL, PRINT, HALT,
    [COLLATZ] = DUP, PUSH, 1, AND, JUMP_ZERO, EVEN, PUSH, 3, MUL, PUSH, 1, ADD, RETURN,
    [EVEN] = PUSH, 1, SHR, RETURN,
};

/* Returns the number of instructions executed. */
__attribute__((noinline)) uint64_t interpret(const uint8_t *code, int64_t *variables) {
    int64_t stack[32], *below = stack, top = 0;
    const uint8_t *returns[8], **frame = returns, *pc = code;
    for (uint64_t executed = 1;; executed++) {
        switch (*pc++) {
        case PUSH: *below++ = top, top = *pc++; break;
        case LOAD: *below++ = top, top = variables[*pc++]; break;
        case STORE: variables[*pc++] = top, top = *--below; break;
        case DUP: *below++ = top; break;
        case ADD: top = *--below + top; break;
        case SUB: top = *--below - top; break;
        case MUL: top = *--below * top; break;
        case AND: top = *--below & top; break;
        case SHR: top = *--below >> top; break;
        case LESS: top = *--below < top; break;
        case JUMP: pc = code + *pc; break;
        case JUMP_ZERO: pc = top ? pc + 1 : code + *pc, top = *--below; break;
        case CALL: *frame++ = pc + 1, pc = code + *pc; break;
        case RETURN: pc = *--frame; break;
        case PRINT: printf("%" PRId64 "\n", top), top = *--below; break;
        case HALT: return executed;
        default: fail("a known opcode");
        }
    }
}

int main(int argc, char **argv) {
    int sequences = start(argc, argv, 18000);
    int64_t variables[VARIABLES] = {[NEXT] = 1 + random_below(100000)};
    variables[LIMIT] = variables[NEXT] + sequences;
    printf("%" PRIu64 " instructions\n", interpret(program, variables));
    return 0;
}
