/* Dijkstra's shortest paths over a random graph, with an indexed binary heap: many array bases live through nested
 * loops. SIZE is the number of sources. */
#include "../../workload.h"

enum { NODES = 10000, DEGREE = 8 };

struct search {
    uint32_t *first, *target, *weight; /* The graph, as compressed rows. */
    uint32_t *distance, *parent;
    uint32_t *heap, *position, queued; /* The heap counts from 1; position 0 means not queued. */
};

static void put(struct search *s, uint32_t node, uint32_t at) { s->heap[at] = node, s->position[node] = at; }

static void promote(struct search *s, uint32_t node) {
    uint32_t at = s->position[node] ? s->position[node] : ++s->queued;
    for (; at > 1 && s->distance[s->heap[at / 2]] > s->distance[node]; at /= 2)
        put(s, s->heap[at / 2], at);
    put(s, node, at);
}

static uint32_t pop(struct search *s) {
    uint32_t closest = s->heap[1], last = s->heap[s->queued--], at = 1;
    for (uint32_t child; (child = 2 * at) <= s->queued; at = child) {
        child += child < s->queued && s->distance[s->heap[child + 1]] < s->distance[s->heap[child]];
        if (s->distance[last] <= s->distance[s->heap[child]])
            break;
        put(s, s->heap[child], at);
    }
    put(s, last, at);
    s->position[closest] = 0;
    return closest;
}

__attribute__((noinline)) void shortest_paths(struct search s, uint32_t source) {
    memset(s.distance, 0xff, NODES * sizeof *s.distance);
    s.distance[source] = 0;
    promote(&s, source);
    while (s.queued) {
        uint32_t node = pop(&s);
        for (uint32_t edge = s.first[node]; edge < s.first[node + 1]; edge++) {
            uint32_t next = s.target[edge], through = s.distance[node] + s.weight[edge];
            if (through < s.distance[next]) {
                s.distance[next] = through, s.parent[next] = node;
                promote(&s, next);
            }
        }
    }
}

static uint32_t *words(size_t count) { return allocate(count + 1, sizeof(uint32_t)); }

int main(int argc, char **argv) {
    int sources = start(argc, argv, 45);
    struct search s = {words(NODES), words(2 * DEGREE * NODES), words(2 * DEGREE * NODES),
                       words(NODES), words(NODES), words(NODES), words(NODES), 0};
    for (uint32_t node = 0, edge = 0; node < NODES; s.first[++node] = edge)
        for (int left = 1 + random_below(2 * DEGREE); left > 0; left--, edge++)
            s.target[edge] = random_below(NODES), s.weight[edge] = 1 + random_below(1000);
    uint64_t sum = 0;
    for (int i = 0; i < sources; i++) {
        shortest_paths(s, random_below(NODES));
        for (int node = 0; node < NODES; node++)
            sum = mix(sum, s.distance[node] + s.parent[node]);
    }
    printf("checksum %016" PRIx64 "\n", sum);
    return 0;
}
