/* meshoptimizer: takes a generated terrain of SIZE by SIZE points through the steps of an asset pipeline. */
#include "../../workload.h"
#include "meshoptimizer.h"

enum { STRIDE = 3 * sizeof(float) };

static void report(const char *step, const unsigned *indices, size_t count) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = mix(sum, indices[i]);
    printf("%s: %zu indices, checksum %016" PRIx64 "\n", step, count, sum);
}

static size_t make_terrain(unsigned size, float *points, unsigned *indices) {
    size_t count = 0;
    for (unsigned i = 0; i < size * size; i++) {
        unsigned x = i % size, y = i / size, corners[] = {i - size - 1, i - size, i, i - size - 1, i, i - 1};
        points[3 * i] = x;
        points[3 * i + 1] = y;
        points[3 * i + 2] = (abs((int)(x % 64) - 32) * abs((int)(y % 48) - 24) + random_below(8)) / 32.0f;
        for (size_t corner = 0; x && y && corner < COUNT(corners); corner++)
            indices[count++] = corners[corner];
    }
    return count;
}

static void cluster(const unsigned *indices, size_t count, const float *points, size_t point_count) {
    struct meshopt_Meshlet *meshlets = allocate(meshopt_buildMeshletsBound(count, 64, 96), sizeof *meshlets);
    unsigned *corners = allocate(count, sizeof *corners);
    meshopt_buildMeshlets(meshlets, corners, allocate(count, 1), indices, count, points, point_count, STRIDE, 64, 96, 0.25f);
    report("meshlets", corners, count);
}

static void pack(unsigned *indices, size_t count, float *points, size_t point_count) {
    size_t room = meshopt_encodeIndexBufferBound(count, point_count) + meshopt_encodeVertexBufferBound(point_count, STRIDE);
    unsigned char *packed = allocate(room, 1);
    for (int i = 0; i < 8; i++) {
        size_t length = meshopt_encodeIndexBuffer(packed, room, indices, count);
        CHECK(meshopt_decodeIndexBuffer(indices, count, sizeof *indices, packed, length) == 0);
        length = meshopt_encodeVertexBuffer(packed, room, points, point_count, STRIDE);
        CHECK(meshopt_decodeVertexBuffer(points, point_count, STRIDE, packed, length) == 0);
    }
    report("packed", indices, count);
}

int main(int argc, char **argv) {
    size_t size = start(argc, argv, 320), point_count = size * size;
    float *points = allocate(point_count, STRIDE);
    unsigned *indices = allocate(6 * point_count, sizeof *indices), *fewer = allocate(6 * point_count, sizeof *fewer);
    size_t count = make_terrain(size, points, indices);

    meshopt_optimizeVertexCache(indices, indices, count, point_count);
    meshopt_optimizeOverdraw(indices, indices, count, points, point_count, STRIDE, 1.05f);
    meshopt_optimizeVertexFetch(points, indices, count, points, point_count, STRIDE);
    report("reordered", indices, count);
    pack(indices, count, points, point_count);
    cluster(indices, count, points, point_count);
    report("simplified", fewer,
           meshopt_simplify(fewer, indices, count, points, point_count, STRIDE, count / 30, 1.0f, 0, NULL));
    return 0;
}
