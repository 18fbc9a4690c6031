/* QuickJS: calls `main(SEED, SIZE)` in `script.js`, and prints what it returns.
 *
 * It hashes addresses, with random keys. So that its counts repeat, it gets a heap at a fixed address and our generator. */
#include "../../workload.h"
#include "quickjs.h"
#include <sys/mman.h>

/* Low enough for any kernel's address space, and far from what the loader uses. */
#define HEAP ((char *)0x1000000000)
#define HEAP_BYTES ((size_t)1 << 30)

/* The header of 2^order bytes. A freed block waits for the next request of its order. */
typedef struct Block {
    struct Block *next_free;
    size_t order;
} Block;

static Block *free_blocks[64];
static size_t heap_used;

static size_t heap_size(const void *memory) { return memory ? (size_t)1 << ((const Block *)memory)[-1].order : 0; }

static void *heap_malloc(void *unused, size_t size) {
    size_t order = 4;
    while (((size_t)1 << order) < size)
        order++;
    Block *block = free_blocks[order];
    if (block) {
        free_blocks[order] = block->next_free;
    } else {
        block = (Block *)(HEAP + heap_used);
        heap_used += sizeof *block + ((size_t)1 << order);
        CHECK(heap_used <= HEAP_BYTES);
        block->order = order;
    }
    return block + 1;
}

static void heap_free(void *unused, void *memory) {
    if (memory) {
        Block *block = (Block *)memory - 1;
        block->next_free = free_blocks[block->order];
        free_blocks[block->order] = block;
    }
}

static void *heap_calloc(void *unused, size_t count, size_t size) {
    return memset(heap_malloc(unused, count * size), 0, count * size);
}

static void *heap_realloc(void *unused, void *old, size_t size) {
    if (size <= heap_size(old))
        return old;
    void *new = heap_malloc(unused, size);
    if (old)
        memcpy(new, old, heap_size(old));
    heap_free(unused, old);
    return new;
}

static int random_bytes(void *unused, uint8_t *bytes, size_t count) {
    while (count--)
        *bytes++ = random_bits();
    return 0;
}

static JSRuntime *repeatable_runtime(void) {
    static const JSMallocFunctions heap = {heap_calloc, heap_malloc, heap_free, heap_realloc, heap_size};
    CHECK(mmap(HEAP, HEAP_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) == HEAP);
    JSRuntimeOptions options = {JS_RUNTIME_OPTIONS_VERSION, .malloc_functions = &heap, .random_bytes = random_bytes};
    return JS_NewRuntime3(&options);
}

int main(int argc, char **argv) {
    static char script[1 << 14];
    int size = start(argc, argv, 5);
    FILE *file = fopen("script.js", "r");
    CHECK(file);
    size_t length = fread(script, 1, sizeof script / 2, file);
    length += sprintf(script + length, "main(%u, %d)", random_bits(), size);

    JSContext *context = JS_NewContext(repeatable_runtime());
    JSValue result = JS_Eval(context, script, length, "script.js", JS_EVAL_TYPE_GLOBAL);
    if (JS_IsException(result))
        fail(JS_ToCString(context, JS_GetException(context)));
    puts(JS_ToCString(context, result));
    return 0;
}
