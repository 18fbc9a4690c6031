/* WebP: encodes and decodes a generated picture of SIZE by SIZE pixels, with and without loss. */
#include "../../workload.h"
#include "src/webp/decode.h"
#include "src/webp/encode.h"

/* Overlapping shaded discs, some of them grainy. */
static uint8_t *paint(int size) {
    uint8_t *pixels = allocate(size * size, 3);
    for (int disc = 0; disc < 120; disc++) {
        int left = random_below(size), top = random_below(size), radius = 1 + random_below(size / 4);
        uint32_t colour = random_bits(), grain = random_below(3) * random_below(12);
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++) {
                int distance = (x - left) * (x - left) + (y - top) * (y - top);
                for (int channel = 0; channel < 3 && distance < radius * radius; channel++)
                    pixels[(y * size + x) * 3 + channel] =
                        (colour >> 8 * channel & 127) + 100 * distance / (radius * radius) + random_below(grain);
            }
    }
    return pixels;
}

/* A quality of zero stands for no loss. */
static void round_trip(const uint8_t *pixels, int size, int quality) {
    uint8_t *file, *decoded = allocate(size * size, 3);
    size_t length = quality ? WebPEncodeRGB(pixels, size, size, 3 * size, quality, &file)
                            : WebPEncodeLosslessRGB(pixels, size, size, 3 * size, &file);
    for (int i = 0; i < 6; i++)
        CHECK(WebPDecodeRGBInto(file, length, decoded, size * size * 3, 3 * size));
    CHECK(quality || memcmp(pixels, decoded, size * size * 3) == 0);
    uint64_t sum = 0;
    for (int i = 0; i < size * size * 3; i++)
        sum = mix(sum, decoded[i]);
    printf("quality %d: %zu bytes, checksum %016" PRIx64 "\n", quality, length, sum);
    WebPFree(file);
    free(decoded);
}

int main(int argc, char **argv) {
    int size = start(argc, argv, 512);
    const uint8_t *pixels = paint(size);
    for (int quality = 0; quality < 100; quality += 30)
        round_trip(pixels, size, quality);
    return 0;
}
