/* An image pipeline of blur, Sobel edges, blending and a histogram: loops over narrow integers, which clang
 * vectorises. SIZE is the number of frames. */
#include "../../workload.h"

enum { WIDTH = 512, HEIGHT = 384 };

typedef uint8_t image[HEIGHT][WIDTH];

__attribute__((noinline)) void blur(uint8_t (*restrict out)[WIDTH], image in) {
    for (int y = 1; y < HEIGHT - 1; y++) {
        uint16_t column[WIDTH];
        for (int x = 0; x < WIDTH; x++)
            column[x] = in[y - 1][x] + 2 * in[y][x] + in[y + 1][x];
        for (int x = 1; x < WIDTH - 1; x++)
            out[y][x] = (uint16_t)(column[x - 1] + 2 * column[x] + column[x + 1] + 8) >> 4;
    }
}

__attribute__((noinline)) void sobel(uint8_t (*restrict out)[WIDTH], image in) {
    for (int y = 1; y < HEIGHT - 1; y++) {
        const uint8_t *up = in[y - 1], *here = in[y], *down = in[y + 1];
        for (int x = 1; x < WIDTH - 1; x++) {
            int across = up[x + 1] - up[x - 1] + 2 * (here[x + 1] - here[x - 1]) + down[x + 1] - down[x - 1];
            int along = down[x - 1] - up[x - 1] + 2 * (down[x] - up[x]) + down[x + 1] - up[x + 1];
            int strength = abs(across) + abs(along);
            out[y][x] = strength > 255 ? 255 : strength;
        }
    }
}

/* Returns how far the picture moved: the sum of absolute differences. */
__attribute__((noinline)) uint32_t blend(uint8_t (*restrict picture)[WIDTH], image layer, uint8_t weight) {
    uint32_t moved = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint8_t blended = (picture[y][x] * (256 - weight) + layer[y][x] * weight) >> 8;
            moved += abs(blended - picture[y][x]);
            picture[y][x] = blended;
        }
    }
    return moved;
}

int main(int argc, char **argv) {
    static image picture, smooth, edges;
    int frames = start(argc, argv, 200);
    uint32_t histogram[8] = {0};
    uint64_t sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            picture[y][x] = (x * x + y * y) / 300 + random_below(32);
    for (int frame = 0; frame < frames; frame++) {
        blur(smooth, picture);
        sobel(edges, smooth);
        sum = mix(sum, blend(picture, edges, 8 + random_below(32)));
    }
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            histogram[picture[y][x] / 32]++;
    for (size_t i = 0; i < COUNT(histogram); i++)
        printf("%u ", histogram[i]);
    printf("checksum %016" PRIx64 "\n", sum);
    return 0;
}
